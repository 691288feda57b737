import type { ReactNode } from 'react';
import { itemAt } from '../../core/lists.ts';
import type { Turn } from '../../core/session.ts';
import { LONGEST_NUMBER } from '../../core/whole-number.ts';
import { counted } from '../../core/words.ts';
import { labelLine, span } from '../../ui/art/charts.ts';
import { large } from '../../ui/art/lettering.ts';
import { useRoom, useTheme } from '../../ui/context.ts';
import { useDraft } from '../../ui/draft.ts';
import type { BoardProps } from '../../ui/entry.ts';
import { Field } from '../../ui/field.tsx';
import { Column, Line, Lines, Row } from '../../ui/layout.tsx';
import { List, listItem, listKeys } from '../../ui/list.tsx';
import { Screen } from '../../ui/screen.tsx';
import type { Theme } from '../../ui/theme.ts';
import {
  attemptsLeft,
  CLUES,
  type Clue,
  type Guess,
  type GuessState,
  middleOf,
  numbersLeft,
  rangeInWords,
} from './state.ts';

const ANSWERS: Readonly<Record<Clue, string>> = { low: 'too low', high: 'too high', correct: 'correct' };
const MARKS: Readonly<Record<Clue, string>> = { low: '▸', high: '◂', correct: '★' };

/** The last guess against the unknown, as a comparison. */
function headline(state: GuessState, over: boolean, theme: Theme): string[] {
  const { guesses, secret, highest, from, to } = state;
  if (over) return large(theme, String(secret ?? from), guesses.at(-1)?.clue === 'correct' ? 'green' : 'red');
  if (secret === null) return large(theme, `${middleOf(state)} ?`);
  return large(theme, `${from > 0 ? `${from - 1} < ` : ''}?${to < highest ? ` < ${to + 1}` : ''}`);
}

function numberLine(
  { state, from: came }: Turn<GuessState, Guess>,
  progress: number,
  width: number,
  theme: Theme,
): string[] {
  const before = came?.turn.state ?? state;
  const columnOf = (number: number): number => Math.round((number / state.highest) * (width - 1));
  const edge = (side: 'from' | 'to'): number => columnOf(before[side] + (state[side] - before[side]) * progress);
  const guesses = state.guesses.toReversed();
  const ends = [0, state.highest].map((number) => ({ at: columnOf(number), text: String(number), paint: theme.muted }));
  return [
    labelLine(
      width,
      guesses.map(({ guess, clue }) => ({ at: columnOf(guess), text: MARKS[clue], paint: theme.text('gold') })),
    ),
    span(theme, width, edge('from'), edge('to')),
    labelLine(width, [...guesses.map(({ guess }) => ({ at: columnOf(guess), text: String(guess) })), ...ends]),
  ];
}

function Position({ turn, over, progress }: BoardProps<GuessState, Guess>): ReactNode {
  const theme = useTheme();
  const { columns, compact } = useRoom();
  const { state } = turn;
  const left = attemptsLeft(state);
  const gap = !compact && '';
  return (
    <Lines
      alignItems="center"
      lines={[
        `${theme.accent('● '.repeat(left))}${theme.muted('○ '.repeat(state.guesses.length))} ${counted(left, 'attempt')} left`,
        '',
        ...headline(state, over, theme),
        gap,
        ...numberLine(turn, progress, columns - 6, theme),
        gap,
        !compact && theme.muted(over ? '' : `${counted(numbersLeft(state), 'number')} left: ${rangeInWords(state)}`),
        gap,
      ]}
    />
  );
}

function Guessing(props: BoardProps<GuessState, Guess>): ReactNode {
  const theme = useTheme();
  const [draft, setDraft] = useDraft(props.turn, '');
  const { over, play } = props;
  return (
    <Screen typing keys={[{ keys: ['enter'], label: 'guess', run: () => play(draft) }]}>
      <Position {...props} />
      <Row height={2} alignItems="flex-end">
        {!over && <Line text={theme.strong('Your guess ')} />}
        {!over && <Field value={draft} onChange={setDraft} width={14} limit={LONGEST_NUMBER} />}
      </Row>
    </Screen>
  );
}

function Answering(props: BoardProps<GuessState, Guess>): ReactNode {
  const theme = useTheme();
  const { over, play } = props;
  const draw = (index: number, highlighted: boolean): string[] => [
    listItem(theme, index + 1, ANSWERS[itemAt(CLUES, index)].padEnd(8), highlighted),
  ];
  return (
    <Screen keys={listKeys(CLUES.length, 'answer')}>
      <Position {...props} />
      <Column height={CLUES.length}>
        {!over && <List count={CLUES.length} draw={draw} onSelect={(index) => play(itemAt(CLUES, index))} />}
      </Column>
    </Screen>
  );
}

export function Board(props: BoardProps<GuessState, Guess>): ReactNode {
  return props.state.secret === null ? <Answering {...props} /> : <Guessing {...props} />;
}
