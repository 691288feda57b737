import { type ReactNode, useMemo } from 'react';
import { itemAt, range } from '../../core/lists.ts';
import { codeFor, dialsFor, type Numbers } from '../../core/lock-code.ts';
import { attempt } from '../../core/refusal.ts';
import { LONGEST_NUMBER, readWholeNumber } from '../../core/whole-number.ts';
import { useAnimationClock } from '../../ui/animation.ts';
import { dials, letterChip } from '../../ui/art/dials.ts';
import { complaint } from '../../ui/complaint.ts';
import { useArcade, useRoom, useTheme } from '../../ui/context.ts';
import type { ToolProps } from '../../ui/entry.ts';
import { type FormRow, useForm, useValues } from '../../ui/form.tsx';
import { Column, Lines } from '../../ui/layout.tsx';
import { centered, wrapped } from '../../ui/measure.ts';
import { Screen } from '../../ui/screen.tsx';
import { complimentFor } from './compliment.ts';
import { GENERATOR_NAMES, numbersFrom, readGenerator, readNumbers } from './generators.ts';
import { describeRarity, drawsMaking } from './rarity.ts';

const OWN = 'your own numbers';
const SEED: FormRow = { name: 'seed', label: 'Seed', limit: LONGEST_NUMBER, placeholder: '42' };
const NUMBERS: FormRow = { name: 'numbers', label: 'Numbers', limit: 100, placeholder: '20,1,18,4,13,6' };
const GENERATOR: FormRow = { name: 'rng', label: 'Generator', choices: [...GENERATOR_NAMES, OWN] };
const DIAL_MS = 110;
const DIAL_WIDTH = 7;
const WIDTH = 56;

function Code({ numbers, elapsed }: { numbers: Numbers; elapsed: number }): ReactNode {
  const theme = useTheme();
  const { compact, columns } = useRoom();
  const chosen = dialsFor(numbers);
  const code = codeFor(numbers);
  const rarity = useMemo(() => describeRarity(drawsMaking(code)).join(' '), [code]);
  // The dials spin, then stop from left to right.
  const showing = [...code].map((letter, index) =>
    elapsed > (index + 1) * DIAL_MS ? letter : itemAt([...'ABCDEFG'], Math.floor(elapsed / 40) + 2 * index),
  );
  const gap = !compact && '';
  return (
    <Column alignItems="center">
      <Lines
        alignItems="center"
        lines={[
          numbers.map((number, index) => centered(`${theme.muted(`n${index + 1}`)} ${number}`, DIAL_WIDTH)).join(' '),
          ...dials(theme, showing, DIAL_WIDTH),
          theme.bold([...code].join(' ')),
          theme.strong(complimentFor(code)),
          gap,
        ]}
      />
      <Lines
        width={WIDTH - 4}
        lines={chosen.map(
          ({ letter, reason }, index) => `${theme.muted(String(index + 1))} ${letterChip(theme, letter)} ${reason}`,
        )}
      />
      <Lines
        alignItems="center"
        lines={[
          gap,
          ...rarity
            .split(/(?<=\.) /)
            .slice(0, compact ? 1 : 2)
            .flatMap((line) => wrapped(line, columns).map(theme.muted)),
        ]}
      />
    </Column>
  );
}

export function Tool(props: ToolProps): ReactNode {
  const theme = useTheme();
  const { open } = useArcade();
  const { compact } = useRoom();
  const [values, change] = useValues({ rng: readGenerator(props.values.rng ?? 'seedrandom') });
  const [elapsed, animate] = useAnimationClock();
  const own = values.rng === OWN;
  const form = useForm({ rows: [own ? NUMBERS : SEED, GENERATOR], values, onChange: change, width: 32 });
  const { value: numbers, error } = attempt(() =>
    own
      ? readNumbers(form.read('numbers'))
      : numbersFrom(readWholeNumber(form.read('seed')), readGenerator(values.rng ?? '')),
  );

  return (
    <Screen
      typing={form.typing}
      keys={[
        { keys: ['enter'], label: 'spin', run: () => animate(6 * DIAL_MS) },
        ...form.keys,
        { keys: ['ctrl+f'], label: 'crack a factory lock', run: () => open('crack', { level: 'factory' }) },
      ]}
    >
      {form.view}
      <Column height={compact ? 13 : 17} marginTop={compact ? 0 : 1} alignItems="center">
        {numbers ? (
          <Code numbers={numbers} elapsed={elapsed} />
        ) : (
          <Lines
            alignItems="center"
            lines={[
              '',
              ...dials(
                theme,
                range(6).map(() => undefined),
                DIAL_WIDTH,
              ),
              '',
              ...complaint(theme, error, WIDTH),
            ]}
          />
        )}
      </Column>
    </Screen>
  );
}
