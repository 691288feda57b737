import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { itemAt } from '../../core/lists.ts';
import { meter } from '../../ui/art/charts.ts';
import { beside } from '../../ui/art/pixels.ts';
import { useRoom, useTheme } from '../../ui/context.ts';
import { Field } from '../../ui/field.tsx';
import { useValues } from '../../ui/form.tsx';
import { Line, Lines, Row } from '../../ui/layout.tsx';
import { padded, wrapped } from '../../ui/measure.ts';
import { usePager } from '../../ui/pager.ts';
import { keySpot, onClick, spot } from '../../ui/pointer.ts';
import { Screen } from '../../ui/screen.tsx';
import type { Theme } from '../../ui/theme.ts';
import { SCORE_HUES, staircase } from './ratings.ts';
import { checkRules, LONGEST_PASSWORD, type RuleCheck } from './rules.ts';
import { describePatterns, disagreement, loadRate, type Strength, TOP_SCORE } from './strength.ts';

/** Rating waits for a gap in the typing. */
const PAUSE_MS = 40;
const RULES_WIDTH = 25;

interface Rated {
  strength: Strength;
  warning?: string;
}

function useRating(password: string, valid: boolean): Rated | undefined {
  const [rated, setRated] = useState<Rated>();
  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      const rate = await loadRate();
      const strength = current && password !== '' ? rate(password) : undefined;
      if (current) setRated(strength && { strength, warning: disagreement(valid, strength) });
    }, PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [password, valid]);
  return password === '' ? undefined : rated;
}

function checklist({ rules }: RuleCheck, started: boolean, theme: Theme): string[] {
  const lines = rules.map(
    ({ label, holds }) => `${holds ? theme.good('✓') : started ? theme.bad('✗') : theme.muted('○')} ${label}`,
  );
  return [theme.strong('The three rules'), ...lines].map((line) => padded(line, RULES_WIDTH));
}

function gauge(strength: Strength | undefined, width: number, theme: Theme): string[] {
  const paint = theme.text(itemAt(SCORE_HUES, strength?.score ?? 0));
  return [
    theme.strong('How hard to guess'),
    meter(theme, strength ? (strength.score + 1) / (TOP_SCORE + 1) : 0, width, paint),
    strength ? `${theme.bold(paint(strength.rating))} ${theme.muted(`(${strength.score} of ${TOP_SCORE})`)}` : '',
    strength ? `${theme.muted('To crack:')} ${strength.crackTime}` : '',
  ];
}

function findings({ valid, messages }: RuleCheck, rated: Rated | undefined, width: number, theme: Theme): string[] {
  const bullet = (mark: string, text: string): string[] =>
    wrapped(text, width - 2).map((line, row) => `${row === 0 ? mark : ' '} ${line}`);
  return [
    ...(rated?.warning ? [theme.badge('gold')(theme.bold(` ! ${rated.warning} `)), ''] : []),
    ...messages.flatMap((message) => bullet(valid ? theme.good('✓') : theme.bad('✗'), message)),
    ...(rated ? ['', ...bullet(theme.accent('▸'), `Found: ${describePatterns(rated.strength)}.`)] : []),
    ...(rated?.strength.advice ?? []).flatMap((advice) => bullet(theme.accent('▸'), advice)),
  ];
}

const SAMPLES = [
  { password: 'P@ssw0rd', lesson: 'passes, and is weak' },
  { password: 'walrus ember tundra violin', lesson: 'fails, and is strong' },
];

function invitation(theme: Theme): string[] {
  return [
    theme.muted('Type a password. It is never stored, printed or sent.'),
    '',
    theme.muted('The rules say little about strength. Try these:'),
    ...SAMPLES.map(({ password, lesson }, index) =>
      spot('sample', `${theme.accent('▸')} ${password.padEnd(28)}${theme.muted(lesson)}`, index),
    ),
  ];
}

export function Tool(): ReactNode {
  const theme = useTheme();
  const { columns, rows, compact } = useRoom();
  const [{ password = '', shown }, change] = useValues({});
  const check = useMemo(() => checkRules(password), [password]);
  const rated = useRating(password, check.valid);
  const width = Math.min(columns, rows >= 32 ? 108 : 72);
  const stairRows = rows >= 32 && columns >= 76 ? Math.min(rows - 26, 15) : 0;
  const lowerRows = Math.min(rows - (compact ? 7 : 8), stairRows > 0 ? 14 : 16);
  const lower = password === '' ? invitation(theme) : findings(check, rated, width, theme);
  const pager = usePager(lower, lowerRows);

  return (
    <Screen
      typing
      pointers={{ sample: onClick(({ index }) => change({ password: itemAt(SAMPLES, index).password, shown: 'yes' })) }}
      keys={[
        { keys: ['tab', 'ctrl+r'], label: shown ? 'hide' : 'reveal', run: () => change({ shown: shown ? '' : 'yes' }) },
        ...pager.keys,
      ]}
    >
      {stairRows > 0 && <Lines marginBottom={1} lines={staircase(rated?.strength.score, width, stairRows, theme)} />}
      <Row width={width} marginTop={compact ? 0 : 1}>
        <Line text={theme.bold('Password ')} />
        <Field
          value={password}
          onChange={(typed) => change({ password: typed })}
          width={width - 16}
          limit={LONGEST_PASSWORD}
          masked={!shown}
        />
        <Line text={keySpot('tab', theme.muted(shown ? '   hide' : ' reveal'))} />
      </Row>
      <Lines
        width={width}
        marginY={1}
        lines={beside(
          [checklist(check, password !== '', theme), gauge(rated?.strength, width - RULES_WIDTH - 2, theme)],
          2,
        )}
      />
      <Lines width={width} height={lowerRows} lines={pager.lines} />
    </Screen>
  );
}
