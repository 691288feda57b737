import type { ReactNode } from 'react';
import * as v from 'valibot';
import { clamp, itemAt } from '../../core/lists.ts';
import { attempt } from '../../core/refusal.ts';
import { LONGEST_NUMBER, readInRange } from '../../core/whole-number.ts';
import { vertical } from '../../ui/bindings.ts';
import type { BoardProps } from '../../ui/board.ts';
import { useRoom, useTheme } from '../../ui/context.ts';
import { Field } from '../../ui/field.tsx';
import { Column, Line, Lines, Row } from '../../ui/layout.tsx';
import { List, listItem, listKeys } from '../../ui/list.tsx';
import { onClick } from '../../ui/pointer.ts';
import { Table } from '../../ui/table.tsx';
import { numberAt, zoomOn } from './number-line.ts';
import { CLUES, type Clue, type Focus, type Guess, type GuessState, numbersLeft } from './state.ts';
import { lineWidth, view } from './view.ts';

type Props = BoardProps<GuessState, Guess, Focus, string>;

const ANSWERS: Readonly<Record<Clue, string>> = { low: 'too low', high: 'too high', correct: 'correct' };

export { view };
export const draftSchema = v.pipe(v.string(), v.maxLength(LONGEST_NUMBER), v.regex(/^\P{C}*$/u));

function Guessing({ scene, progress, draft = '', setDraft, play }: Props): ReactNode {
  const [theme, room] = [useTheme(), useRoom()];
  const { state, over } = scene;
  const typed = attempt(() => readInRange(draft, 'A guess', 0, state.highest)).value;
  const fieldRows = room.compact ? 1 : 2;
  const nudge = (step: number): void => {
    const first = itemAt(numbersLeft(state), step < 0 ? 0 : -1);
    setDraft(String(typed === undefined ? first : clamp(typed - step, 0, state.highest)));
  };
  const pick = (column: number): void => {
    const number = numberAt(column, zoomOn(state), lineWidth(room));
    if (number === typed) play(draft);
    else setDraft(String(number));
  };
  return (
    <Table
      typing="digits"
      keys={[
        { keys: ['enter'], label: 'guess', run: () => play(draft) },
        { ...vertical('one more or less', nudge), quiet: true },
      ]}
      pointers={{ line: onClick(({ x }) => pick(x)) }}
    >
      <Column alignItems="center">
        <Lines lines={view(scene, { ...room, rows: room.rows - fieldRows }, theme, { typed, progress })} />
        <Row height={fieldRows} alignItems="flex-end">
          {!over && <Line text={theme.strong('Your guess ')} />}
          {!over && <Field digits value={draft} onChange={setDraft} width={14} limit={LONGEST_NUMBER} />}
        </Row>
      </Column>
    </Table>
  );
}

function Answering({ scene, progress, play }: Props): ReactNode {
  const [theme, room] = [useTheme(), useRoom()];
  const draw = (index: number, highlighted: boolean): string[] => [
    listItem(theme, index + 1, ANSWERS[itemAt(CLUES, index)].padEnd(8), highlighted),
  ];
  return (
    <Table keys={listKeys(CLUES.length, 'answer')}>
      <Column alignItems="center">
        <Lines lines={view(scene, { ...room, rows: room.rows - CLUES.length }, theme, { progress })} />
        <Column height={CLUES.length}>
          {!scene.over && <List count={CLUES.length} draw={draw} onSelect={(index) => play(itemAt(CLUES, index))} />}
        </Column>
      </Column>
    </Table>
  );
}

export function Board(props: Props): ReactNode {
  return props.scene.state.secret === null ? <Answering {...props} /> : <Guessing {...props} />;
}
