import { type ReactNode, useState } from 'react';
import type { Values } from '../core/command.ts';
import type { Game } from '../core/game.ts';
import { itemAt } from '../core/lists.ts';
import { attempt } from '../core/refusal.ts';
import { LONGEST_SEED, variantOf } from '../core/setup.ts';
import { counted, greeting, grouped } from '../core/words.ts';
import type { Archive } from '../store/archive.ts';
import { begin, giveUp, type Play, resume, unfinished } from '../store/plays.ts';
import { type Bindings, without } from '../ui/bindings.ts';
import { complaint } from '../ui/complaint.ts';
import { useRoom, useTheme } from '../ui/context.ts';
import type { GameEntry } from '../ui/entry.ts';
import { type FormRow, NO_OR_YES, useForm, useValues } from '../ui/form.tsx';
import { Column, Lines } from '../ui/layout.tsx';
import { List, listItem, listKeys } from '../ui/list.tsx';
import { clipped } from '../ui/measure.ts';
import { Screen } from '../ui/screen.tsx';

export interface StartScreenProps {
  entry: GameEntry;
  archive: Archive;
  name: string;
  initial: Values;
  onStart(play: Play): void;
}

const WIDTH = 56;
const SAVES_SHOWN = 2;
/** Rows besides the list and the form: the question, a gap and two for a message. */
const OTHER_ROWS = 4;

function formRows({ options = [] }: Game): FormRow[] {
  return [
    ...options.map(({ name, label, range }) =>
      range ? { name, label, limit: 30, placeholder: grouped(range.usual) } : { name, label, choices: NO_OR_YES },
    ),
    { name: 'seed', label: 'Seed', limit: LONGEST_SEED, placeholder: 'any' },
  ];
}

/** Chooses a level, options and a seed, or one of the unfinished games. */
export function StartScreen({ entry, archive, name, initial, onStart }: StartScreenProps): ReactNode {
  const theme = useTheme();
  const room = useRoom();
  const { game } = entry;
  const { levels } = game;
  const rows = formRows(game);
  const latestSaves = (): ReturnType<typeof unfinished> => unfinished(archive, entry).slice(0, SAVES_SHOWN);
  const [saves, setSaves] = useState(latestSaves);
  // A usual number starts as an empty field, so that typing replaces it.
  const [values, change] = useValues(
    Object.fromEntries(
      (game.options ?? []).map(({ name, range }) => [
        name,
        initial[name] === String(range?.usual) ? '' : initial[name],
      ]),
    ),
  );
  const usualLevel = levels.findIndex((level) => level.name === (initial.level ?? game.usualLevel));
  const [selected, setSelected] = useState(usualLevel);
  const [inForm, setInForm] = useState(false);
  const [error, setError] = useState('');
  const form = useForm({ rows, values, onChange: change, width: 22, active: inForm, onFocus: () => setInForm(true) });

  const start = (index: number): void => {
    const save = saves[index - levels.length];
    const typed = Object.fromEntries(Object.entries(values).filter(([, text]) => text?.trim()));
    const outcome = attempt(() =>
      save ? resume(archive, entry, save) : begin(archive, entry, { ...typed, level: itemAt(levels, index).name }),
    );
    setError(outcome.error ?? '');
    if (outcome.value) onStart(outcome.value);
    else setSaves(latestSaves);
  };
  const selectedSave = saves[selected - levels.length];
  const abandon = (): void => {
    const play = selectedSave && resume(archive, entry, selectedSave);
    if (play) giveUp(archive, play);
    setSaves(latestSaves);
    setSelected(usualLevel);
  };

  const draw = (index: number, highlighted: boolean): string[] => {
    const save = saves[index - levels.length];
    const { name: label, summary } = save
      ? {
          name: 'resume',
          summary: `${variantOf(game, save.setup)}, ${counted(save.moves.length, 'move')}, seed ${save.setup.seed}`,
        }
      : itemAt(levels, index);
    return [
      `${listItem(theme, index + 1, label.padEnd(10), highlighted)} ${theme.muted(clipped(summary, WIDTH - 16))}`,
    ];
  };
  const count = levels.length + saves.length;
  const keys: Bindings = inForm
    ? [
        { keys: ['enter'], label: 'start', run: () => start(selected) },
        { keys: ['tab', 'shift+tab'], label: 'levels', run: () => setInForm(false) },
        ...form.keys.map((binding) => binding && without(['tab', 'shift+tab'], binding)),
      ]
    : [
        ...listKeys(count, 'start'),
        selectedSave && { keys: ['x'], label: 'give up', run: abandon },
        { keys: ['tab', 'shift+tab'], label: rows.length > 1 ? 'options' : 'seed', run: () => setInForm(true) },
      ];

  const spare = room.rows - count - rows.length - OTHER_ROWS;
  const picture = entry.preview(theme);
  const question = `${game.greets ? `${greeting(clipped(name, 20))} ` : ''}Choose a level.`;
  return (
    <Screen keys={keys} typing={form.typing}>
      {spare > picture.length + 1 && <Lines lines={picture} marginBottom={1} />}
      <Column width={WIDTH}>
        <Lines lines={[theme.bold(question), spare > 0 && '']} />
        <List
          key={saves.map(({ file }) => file).join()}
          count={count}
          initial={selected}
          focused={!inForm}
          draw={draw}
          onHighlight={setSelected}
          onSelect={start}
        />
        <Lines lines={['']} />
        {form.view}
        <Lines lines={complaint(theme, error, WIDTH, 2)} />
      </Column>
    </Screen>
  );
}
