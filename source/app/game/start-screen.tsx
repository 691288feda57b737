import { type ReactNode, useLayoutEffect, useState } from 'react';
import type { Values } from '../../core/command.ts';
import { clockTime } from '../../core/dates.ts';
import type { Rules } from '../../core/game.ts';
import { itemAt, range, windowStart } from '../../core/lists.ts';
import { attempt } from '../../core/refusal.ts';
import { LONGEST_SEED, readOptions, readSetup, usualValue, variantOf } from '../../core/setup.ts';
import { counted, greeting, grouped } from '../../core/words.ts';
import { finish, type Work } from '../../core/work.ts';
import type { Playable } from '../../play/playable.ts';
import { begin, type Play } from '../../play/plays.ts';
import { resume, type Save, savesOf } from '../../play/resume.ts';
import type { Archive } from '../../store/archive.ts';
import { journalFile } from '../../store/journals.ts';
import { type Bindings, without } from '../../ui/bindings.ts';
import { complaint } from '../../ui/complaint.ts';
import { useArcade, usePage, useRoom, useTheme } from '../../ui/context.ts';
import { type FormRow, NO_OR_YES, useForm, useValues } from '../../ui/form.tsx';
import { Column, Lines, Row } from '../../ui/layout.tsx';
import { List, listItem, listKeys } from '../../ui/list.tsx';
import { clipped, wrapped } from '../../ui/measure.ts';
import { Screen } from '../../ui/screen.tsx';

export interface StartScreenProps {
  game: Playable;
  picture: readonly string[];
  archive: Archive;
  name: string;
  initial: Values;
  onStart(play: Play): void;
  /** Returns to the game that the player came from. */
  onBack: (() => void) | undefined;
}

const WIDTH = 56;
const GAP = 8;
const MOST_SAVES_SHOWN = 5;
/** Rows besides the list and the form: the question, a gap and two for a message. */
const OTHER_ROWS = 4;

function formRows(rules: Rules, values: Values): FormRow[] {
  const options = attempt(() => readOptions(rules, values)).value ?? readOptions(rules, {});
  return [
    ...(rules.options ?? []).map((option): FormRow => {
      const { name, label, range, text } = option;
      if (text) return { name, label, limit: 30, placeholder: `such as ${text.placeholder}` };
      return range
        ? { name, label, limit: 30, digits: true, placeholder: grouped(Number(usualValue(option, options))) }
        : { name, label, choices: NO_OR_YES };
    }),
    { name: 'seed', label: 'Seed', limit: LONGEST_SEED, placeholder: 'any' },
  ];
}

function describeSave(archive: Archive, { rules }: Playable, { shelf, id }: Save): string {
  const journal = finish(archive.journals.read(journalFile(shelf, id)))?.data;
  if (!journal) return 'a game that cannot be read';
  const { heading, events } = journal;
  const steps = { move: 1, redo: 1, undo: -1, hint: 0, pause: 0, 'give up': 0 };
  const moves = events.reduce((total, { type }) => total + steps[type], 0);
  const { daily, seed, puzzle } = heading.setup;
  const dealt = daily ? `daily ${daily}` : !puzzle && `seed ${seed}`;
  return [variantOf(rules, heading.setup), counted(moves, 'move'), dealt, clockTime(events.at(-1)?.seconds ?? 0)]
    .filter(Boolean)
    .join(', ');
}

/** Chooses a level, options and a seed, or any of the unfinished games. */
export function StartScreen({ game, picture, archive, name, initial, onStart, onBack }: StartScreenProps): ReactNode {
  const [theme, room, { run }] = [useTheme(), useRoom(), useArcade()];
  const { rules } = game;
  const about = usePage().rules;
  const { levels } = rules;
  const [saves, setSaves] = useState<readonly Save[]>([]);
  const [summaries] = useState(() => new Map<Save, string>());
  const findSaves = (): (() => void) =>
    run({ label: 'Looking', aside: true, work: savesOf(archive, game.name), done: setSaves });
  useLayoutEffect(findSaves, []);
  const [values, change] = useValues({ ...initial, level: undefined });
  const typed = Object.fromEntries(
    Object.entries(values).filter(([key, text]) => text?.trim() && (key === 'seed' || text !== 'no')),
  );
  const rows = formRows(rules, typed);
  const [selected, setSelected] = useState(
    levels.findIndex((level) => level.name === (initial.level ?? rules.usualLevel)),
  );
  const [inForm, setInForm] = useState(false);
  const [error, setError] = useState('');
  const form = useForm({ rows, values, onChange: change, width: 22, active: inForm, onFocus: () => setInForm(true) });

  const open = (work: Work<Play | undefined>): void => {
    setError('');
    run({ label: 'Dealing', work, done: (play) => (play ? onStart(play) : findSaves()), refused: setError });
  };
  function* deal(chosen: Values): Work<Play> {
    return yield* begin(archive, game, readSetup(rules, chosen));
  }
  const start = (index: number): void => {
    const save = saves[index - levels.length];
    open(save ? resume(archive, game, save) : deal({ ...typed, level: itemAt(levels, index).name }));
  };

  const count = levels.length + saves.length;
  const free = room.rows - levels.length - rows.length - OTHER_ROWS;
  const visible = Math.min(saves.length, MOST_SAVES_SHOWN, Math.max(1, free));
  const first = windowStart(saves.length, visible, selected - levels.length);
  // The list is given only what a key can reach next, so that thousands of saves cost no more than a few.
  const near = range(visible + 2, levels.length + first - 1);
  const listed = [...new Set([...range(9), ...near, count - 1])].filter((index) => index < count).sort((a, b) => a - b);
  const draw = (index: number, highlighted: boolean): string[] => {
    const place = index - levels.length;
    const save = saves[place];
    if (save && (place < first || place >= first + visible)) return [];
    if (save && !summaries.has(save)) summaries.set(save, describeSave(archive, game, save));
    const { name: label, summary = '' } = save
      ? { name: 'resume', summary: summaries.get(save) }
      : itemAt(levels, index);
    const item = listItem(theme, index < 9 ? index + 1 : ' ', label.padEnd(10), highlighted);
    return [`${item} ${theme.muted(clipped(summary, WIDTH - 16))}`];
  };
  const keys: Bindings = inForm
    ? [
        { keys: ['enter'], label: 'start', run: () => start(selected) },
        { keys: ['tab', 'shift+tab'], label: 'levels', run: () => setInForm(false) },
        ...form.keys.map((binding) => binding && without(['tab', 'shift+tab'], binding)),
      ]
    : [
        ...listKeys(count, 'start'),
        { keys: ['tab', 'shift+tab'], label: rows.length > 1 ? 'options' : 'seed', run: () => setInForm(true) },
      ];

  const spare = free - visible;
  // A wide window has the rules beside the levels.
  const guide = [theme.strong('How to play'), ...about.flatMap((paragraph) => ['', ...wrapped(paragraph, WIDTH)])];
  const showsGuide = room.columns >= 2 * WIDTH + GAP && guide.length <= room.rows;
  const question = `${rules.greets ? `${greeting(clipped(name, 20))} ` : ''}Choose a level${rules.readOwn ? ', or paste a puzzle of your own' : ''}.`;
  return (
    <Screen
      keys={keys}
      typing={form.typing}
      back={onBack && { keys: ['esc'], label: 'back to the game', run: onBack }}
      status={
        saves.length > visible
          ? `${selected < levels.length ? '' : `${grouped(selected - levels.length + 1)} of `}${counted(saves.length, 'unfinished game')}`
          : undefined
      }
      onPaste={rules.readOwn && ((puzzle) => open(deal({ puzzle })))}
    >
      <Row gap={GAP} alignItems="center">
        <Column alignItems="center">
          {spare > picture.length + 1 && <Lines lines={picture} marginBottom={1} />}
          <Column width={WIDTH}>
            <Lines lines={[theme.bold(question), spare > 0 && '']} />
            <List
              count={listed.length}
              selected={Math.max(0, listed.indexOf(selected))}
              focused={!inForm}
              draw={(place, highlighted) => draw(itemAt(listed, place), highlighted)}
              onHighlight={(place) => setSelected(itemAt(listed, place))}
              onSelect={(place) => start(itemAt(listed, place))}
            />
            <Lines lines={['']} />
            {form.view}
            <Lines lines={complaint(theme, error, WIDTH, 2)} />
          </Column>
        </Column>
        {showsGuide && <Lines width={WIDTH} lines={guide} />}
      </Row>
    </Screen>
  );
}
