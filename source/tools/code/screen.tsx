import { type ReactNode, useMemo, useState } from 'react';
import { cycle, itemAt, range } from '../../core/lists.ts';
import { attempt } from '../../core/refusal.ts';
import { LONGEST_NUMBER } from '../../core/whole-number.ts';
import { useAnimationClock } from '../../ui/animation.ts';
import { vertical } from '../../ui/bindings.ts';
import { useArcade, useRoom, useTheme } from '../../ui/context.ts';
import type { ToolProps } from '../../ui/entry.ts';
import { errorLines } from '../../ui/error-lines.ts';
import { type FormRow, useForm, useValues } from '../../ui/form.tsx';
import { Column, Lines, Row } from '../../ui/layout.tsx';
import { keySpot, onClick } from '../../ui/pointer.ts';
import { usePreference } from '../../ui/preference.ts';
import { Screen } from '../../ui/screen.tsx';
import { complimentFor } from './compliment.ts';
import {
  GENERATOR_NAMES,
  GENERATORS,
  type GeneratorName,
  numbersFrom,
  readGenerator,
  readSeedOrNumbers,
} from './generators.ts';
import { codeFor } from './lock-code.ts';
import { generatorPanel, lockPanel, reasonPanel } from './panels.ts';
import { GENERATOR } from './preference.ts';
import { describeRarity, drawsMaking } from './rarity.ts';

const SEED: FormRow = {
  name: 'seed',
  label: 'Seed or six numbers',
  digits: 'list',
  limit: LONGEST_NUMBER,
  placeholder: '42',
};
const DIAL_MS = 110;
const REASONS_WIDTH = 52;

/** The dials spin, then stop from left to right. */
function spinning(code: string, elapsed: number): string[] {
  return [...code].map((letter, index) =>
    elapsed > (index + 1) * DIAL_MS ? letter : itemAt([...'ABCDEFG'], Math.floor(elapsed / 40) + 2 * index),
  );
}

export function Tool({ values: { rng } }: ToolProps): ReactNode {
  const theme = useTheme();
  const { open } = useArcade();
  const { compact, columns, rows } = useRoom();
  const [remembered, remember] = usePreference(GENERATOR);
  const [generator, setGenerator] = useState(rng === undefined ? remembered : readGenerator(rng));
  const [values, change] = useValues({});
  const [elapsed, animate] = useAnimationClock();
  const form = useForm({ rows: [SEED], values, onChange: change, width: compact ? 34 : 40 });

  const { value: given, error: unreadable } = attempt(() => readSeedOrNumbers(form.read('seed')));
  const seed = typeof given === 'bigint' ? given : undefined;
  const { value: numbers, error = unreadable } = attempt(() =>
    typeof given === 'bigint' ? numbersFrom(given, generator) : given,
  );
  const code = numbers && codeFor(numbers);
  const rarity = useMemo(() => (code ? describeRarity(drawsMaking(code)) : []), [code]);
  const choose = (name: GeneratorName): void => {
    setGenerator(name);
    remember(name);
  };

  const isGiant = columns >= 104 && rows >= 29;
  const gap = compact ? 0 : 1;
  const letters = code ? spinning(code, elapsed) : range(6).map(() => undefined);
  const lock = <Lines lines={lockPanel(theme, numbers, letters, isGiant).map((line) => keySpot('enter', line))} />;
  const generators = <Lines lines={generatorPanel(theme, seed, generator, !compact)} />;
  const compliment = <Lines height={1} marginY={gap} lines={[code && theme.strong(complimentFor(code))]} />;
  const reasons = (
    <Lines
      width={REASONS_WIDTH}
      height={6}
      lines={numbers ? reasonPanel(theme, numbers) : errorLines(theme, error, REASONS_WIDTH, 6)}
    />
  );

  return (
    <Screen
      typing={form.typing}
      status={numbers && seed === undefined ? 'your own numbers' : `${generator}: ${GENERATORS[generator].home}`}
      pointers={{ generator: onClick(({ index }) => choose(itemAt(GENERATOR_NAMES, index))) }}
      keys={[
        vertical('generator', (step) => choose(cycle(GENERATOR_NAMES, generator, step))),
        { keys: ['enter'], label: 'spin', run: () => animate(6 * DIAL_MS) },
        { keys: ['f', 'ctrl+f'], label: 'crack a factory lock', run: () => open('crack', { level: 'factory' }) },
      ]}
    >
      {form.view}
      <Column alignItems="center" marginTop={isGiant ? 2 : gap}>
        {isGiant ? (
          lock
        ) : (
          <Row gap={2}>
            {generators}
            {lock}
          </Row>
        )}
        {compliment}
        <Row gap={8} marginY={isGiant ? 1 : 0}>
          {isGiant && generators}
          {reasons}
        </Row>
        <Lines height={1 + gap} marginTop={gap} alignItems="center" lines={rarity.slice(0, 1 + gap).map(theme.muted)} />
      </Column>
    </Screen>
  );
}
