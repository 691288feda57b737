import { type ReactNode, useLayoutEffect, useState } from 'react';
import { type Listing, PUZZLES } from '../../catalog.ts';
import type { Values } from '../../core/command.ts';
import { itemAt } from '../../core/lists.ts';
import { dealPuzzle } from '../../core/session.ts';
import { readSetup } from '../../core/setup.ts';
import { readWholeNumber } from '../../core/whole-number.ts';
import type { Work } from '../../core/work.ts';
import type { Playable } from '../../play/playable.ts';
import { type Reading, recognizing } from '../../play/recognize.ts';
import { hasSeveralLines } from '../../terminal/bursts.ts';
import { card } from '../../ui/art/card.ts';
import { useArcade, useRoom, useTheme } from '../../ui/context.ts';
import type { GameEntry } from '../../ui/entry.ts';
import { errorLines } from '../../ui/error-lines.ts';
import { Column, Lines, Row } from '../../ui/layout.tsx';
import { List, listItem, listKeys } from '../../ui/list.tsx';
import { clipped, wrapped } from '../../ui/measure.ts';
import { keySpot } from '../../ui/pointer.ts';
import { Screen } from '../../ui/screen.tsx';
import { TYPE_IN_KEY } from '../game/use-typing-in.tsx';
import type { View } from '../router.tsx';
import { usePosition } from '../sample.ts';

const WIDEST = 70;
const LIST_WIDTH = 24;
const LABEL_WIDTH = 12;
const ERROR_ROWS = 5;
const WAYS: readonly (readonly [way: string, example: string])[] = [
  ['An address', 'https://puzz.link/p?slither/10/10/…'],
  ["Tatham's", 'a game ID, or a link to one'],
  ['A grid', 'from a forum, a table or a spreadsheet'],
  ['A copy', 'what c copied in a game, with its marks'],
];

function Invitation({ error }: { error: string }): ReactNode {
  const [theme, { columns }] = [useTheme(), useRoom()];
  const width = Math.min(columns, WIDEST);
  const ways = WAYS.map(([way, example]) =>
    clipped(theme.accent(way.padEnd(LABEL_WIDTH)) + theme.muted(example), width - 4),
  );
  return (
    <Column width={width}>
      <Lines
        lines={card(theme, ways, {
          columns: width,
          rows: ways.length + 4,
          title: theme.bold('Paste a puzzle of any kind'),
        })}
      />
      <Lines
        lines={[
          `  Or ${keySpot(TYPE_IN_KEY, theme.accent(`type one in (${TYPE_IN_KEY})`))}, from paper or to mend a paste.`,
        ]}
      />
      <Lines lines={errorLines(theme, error, width, ERROR_ROWS)} marginTop={1} />
    </Column>
  );
}

/** The board is shown as each kind would have it. */
function Choice({ readings, onChoose }: { readings: readonly Reading[]; onChoose(reading: Reading): void }): ReactNode {
  const [theme, room] = [useTheme(), useRoom()];
  const [selected, setSelected] = useState(0);
  const { listing, values } = itemAt(readings, selected);
  const size = { columns: Math.min(room.columns - LIST_WIDTH - 2, 80), rows: Math.min(room.rows, 32) };
  function* find({ rules, solver }: Playable): Work<unknown> {
    return rules.start(yield* dealPuzzle(rules, solver, readSetup(rules, values)));
  }
  const board = usePosition({ listing, key: JSON.stringify([listing.name, values]), over: false, find }, size, theme);
  return (
    <Row alignItems="center" gap={2}>
      <Column width={LIST_WIDTH}>
        <Lines
          lines={[
            theme.bold('Which kind is it?'),
            ...wrapped('It has one solution as each of these.', LIST_WIDTH).map(theme.muted),
            '',
          ]}
        />
        <List
          count={readings.length}
          draw={(index, highlighted) => [
            listItem(theme, index + 1, itemAt(readings, index).listing.title, highlighted),
          ]}
          onHighlight={setSelected}
          onSelect={(index) => onChoose(itemAt(readings, index))}
        />
      </Column>
      <Lines lines={board.slice(0, size.rows)} width={size.columns} alignItems="center" />
    </Row>
  );
}

async function kindsToTypeIn(): Promise<Listing[]> {
  const entries = await Promise.all(PUZZLES.map((listing) => listing.load()));
  return PUZZLES.filter((_, index) => (entries[index] as GameEntry).canBeTypedIn);
}

function KindToTypeIn({ kinds, onBack }: { kinds: readonly Listing[]; onBack(): void }): ReactNode {
  const [theme, { open }] = [useTheme(), useArcade()];
  return (
    <Screen keys={listKeys(kinds.length, 'type in')} back={{ keys: ['esc'], label: 'back', run: onBack }}>
      <Column width={LIST_WIDTH}>
        <Lines lines={[theme.bold('Which kind is it?'), '']} />
        <List
          count={kinds.length}
          draw={(index, highlighted) => [
            listItem(theme, index < 9 ? index + 1 : ' ', itemAt(kinds, index).title, highlighted),
          ]}
          onSelect={(index) => open(itemAt(kinds, index).name, { choose: 'yes', typeIn: 'yes' })}
        />
      </Column>
    </Screen>
  );
}

function Open({ text, number }: Values): ReactNode {
  const { open, run, wait } = useArcade();
  const [outcome, setOutcome] = useState<{ readings?: readonly Reading[]; error?: string }>(text ? {} : { error: '' });
  const [kinds, setKinds] = useState<readonly Listing[]>();
  const { readings, error } = outcome;
  const play = ({ listing, values }: Reading): void => open(listing.name, values);
  const take = (pasted: string): void =>
    wait(
      recognizing(pasted, Number(readWholeNumber(number ?? '1'))).then((work) =>
        run({
          label: 'Reading',
          work,
          done: (found) => (found.length > 1 ? setOutcome({ readings: found }) : play(itemAt(found, 0))),
          refused: (message) => setOutcome({ error: message }),
          canceled: () => setOutcome({ error: '' }),
        }),
      ),
    );
  useLayoutEffect(() => (text ? take(text) : undefined), []);
  if (kinds) return <KindToTypeIn kinds={kinds} onBack={() => setKinds(undefined)} />;
  const typeIn = { keys: [TYPE_IN_KEY], label: 'type in', run: () => wait(kindsToTypeIn().then(setKinds)) };
  return (
    <Screen
      keys={readings ? listKeys(readings.length, 'play') : [typeIn]}
      onPaste={take}
      recognizes={(burst) => !readings || hasSeveralLines(burst)}
    >
      {readings && (
        <Choice key={JSON.stringify(readings.map(({ values }) => values))} readings={readings} onChoose={play} />
      )}
      {error !== undefined && <Invitation error={error} />}
    </Screen>
  );
}

export async function load(values: Values): Promise<View> {
  return () => <Open {...values} />;
}
