import { type ReactNode, useLayoutEffect, useMemo, useState } from 'react';
import type { Listing } from '../../catalog.ts';
import type { Values } from '../../core/command.ts';
import type { OwnReader } from '../../core/game.ts';
import { itemAt, range, windowStart } from '../../core/lists.ts';
import { attempt } from '../../core/refusal.ts';
import { remembered } from '../../core/remembered.ts';
import { readOptions, readSetup, variantOf } from '../../core/setup.ts';
import { counted, greeting, grouped } from '../../core/words.ts';
import type { Work } from '../../core/work.ts';
import { begin } from '../../play/beginning.ts';
import type { Playable } from '../../play/playable.ts';
import type { Play } from '../../play/plays.ts';
import { resume, savesOf } from '../../play/resume.ts';
import { statsOf } from '../../play/stats.ts';
import type { Archive } from '../../store/archive.ts';
import type { Filed } from '../../store/journals.ts';
import { hasSeveralLines } from '../../terminal/bursts.ts';
import { type Bindings, without } from '../../ui/bindings.ts';
import type { BoardModule, Lesson } from '../../ui/board.ts';
import { useArcade, useRoom, useTheme } from '../../ui/context.ts';
import { errorLines } from '../../ui/error-lines.ts';
import { useForm, useValues } from '../../ui/form.tsx';
import { Column, Lines, Row } from '../../ui/layout.tsx';
import { List, listItem, listKeys } from '../../ui/list.tsx';
import { clipped } from '../../ui/measure.ts';
import { Screen } from '../../ui/screen.tsx';
import { figuresOf } from '../record.ts';
import { useRecord } from '../use-record.ts';
import { useDailyKey } from './daily-keys.ts';
import { LevelNotes, LevelSample, smallPicture } from './level-cards.tsx';
import { describeSave, formRows } from './start-choices.ts';
import { ownPuzzleOffer, useTypingIn } from './use-typing-in.tsx';

export interface StartScreenProps {
  listing: Listing;
  game: Playable;
  archive: Archive;
  name: string;
  initial: Values;
  readOwn: OwnReader | undefined;
  typingIn: BoardModule['typingIn'];
  typesInFirst: boolean;
  lessons: readonly Lesson[];
  onStart(play: Play): void;
  /** Returns to the game that the player came from. */
  onBack: (() => void) | undefined;
}

const WIDTH = 56;
const GAP = 3;
const NARROWEST_SAMPLE = 56;
const LOWEST_SAMPLE = 28;
const WIDEST_SAMPLE = 130;
const TALLEST = 56;
const MOST_SAVES_SHOWN = 5;
/** Rows besides the list and the form: the question, a gap and two for a message. */
const OTHER_ROWS = 4;

function isMeantAsPuzzle(readOwn: OwnReader | undefined, text: string): boolean {
  return readOwn !== undefined && (hasSeveralLines(text) || attempt(() => readOwn(text)).error === undefined);
}

/** Chooses a level, options and a seed, or any of the unfinished games. */
export function StartScreen(props: StartScreenProps): ReactNode {
  const { listing, game, archive, name, initial, readOwn, onStart, onBack } = props;
  const [theme, room, { run, notify }] = [useTheme(), useRoom(), useArcade()];
  const { rules } = game;
  const { levels } = rules;
  const [saves, setSaves] = useState<readonly Filed[]>([]);
  const [summaryOf] = useState(() => remembered((save: Filed) => describeSave(archive, game, save)));
  const findSaves = (): (() => void) =>
    run({ label: 'Looking', aside: true, work: savesOf(archive, game.name), done: setSaves });
  useLayoutEffect(findSaves, []);
  const [selected, setSelected] = useState(
    levels.findIndex((level) => level.name === (initial.level ?? rules.usualLevel)),
  );
  const [given, change] = useValues({ ...initial, level: undefined });
  // A technique belongs to its level, and another level is dealt without it.
  const techniquesAt = (index: number): string[] =>
    props.lessons.flatMap(({ name, dealtAt }) => (dealtAt === levels[index]?.name ? name : []));
  const valuesAt = (index: number): Values => ({
    ...given,
    technique: techniquesAt(index).find((name) => name === given.technique),
  });
  const typedAt = (index: number): Values =>
    Object.fromEntries(
      Object.entries(valuesAt(index)).filter(([key, text]) => text?.trim() && (key === 'seed' || text !== 'no')),
    );
  const [values, typed] = [valuesAt(selected), typedAt(selected)];
  const rows = formRows(rules, typed, techniquesAt(Math.min(selected, levels.length - 1)));
  const [inForm, setInForm] = useState(false);
  const [error, setError] = useState('');
  const dailyKey = useDailyKey(listing, levels[selected]?.name, archive);
  const form = useForm({ rows, values, onChange: change, width: 24, active: inForm, onFocus: () => setInForm(true) });

  const open = (work: Work<Play | undefined>): void => {
    setError('');
    run({ label: 'Dealing', work, done: (play) => (play ? onStart(play) : findSaves()), refused: setError });
  };
  function* deal(wanted: Values): Work<Play> {
    return yield* begin(archive, game, readSetup(rules, wanted));
  }
  function* dealPasted(text: string, read: OwnReader): Work<Play> {
    const { puzzle, marks, notice } = read(text);
    const play = yield* deal({ puzzle, marks });
    if (notice) notify(notice);
    return play;
  }
  const typingIn = useTypingIn(props.typingIn, game.name, archive, props.typesInFirst, (puzzle) =>
    run({ label: 'Dealing', work: deal({ puzzle }), done: onStart }),
  );
  const start = (index: number): void => {
    const save = saves[index - levels.length];
    open(save ? resume(archive, game, save) : deal({ ...typedAt(index), level: itemAt(levels, index).name }));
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
    const { name: label, summary } = save
      ? { name: 'resume', summary: summaryOf(save).summary }
      : itemAt(levels, index);
    const item = listItem(theme, index < 9 ? index + 1 : ' ', label.padEnd(10), highlighted);
    const lack = !save && rules.lacks?.(label, attempt(() => readOptions(rules, typed)).value ?? {});
    return [`${item} ${theme.muted(clipped(lack ? `none: ${lack}` : summary, WIDTH - 16))}`];
  };
  const keys: Bindings = inForm
    ? [
        { keys: ['enter'], label: 'start', run: () => start(selected) },
        { keys: ['tab', 'shift+tab'], label: 'levels', run: () => setInForm(false) },
        ...form.keys.map((binding) => binding && without(['tab', 'shift+tab'], binding)),
      ]
    : [
        ...listKeys(count, 'start'),
        dailyKey,
        typingIn.key,
        { keys: ['tab', 'shift+tab'], label: rows.length > 1 ? 'options' : 'seed', run: () => setInForm(true) },
      ];

  const spare = free - visible;
  const save = saves[selected - levels.length];
  const chosen = save ? summaryOf(save).values : { ...typed, level: itemAt(levels, selected).name };
  const picture = smallPicture(listing, chosen.level, theme);
  const variant = attempt(() => variantOf(rules, readSetup(rules, { ...chosen, seed: 'any' }))).value;
  const results = useRecord(archive);
  const stats = useMemo(() => results && statsOf(game, results, archive.today()), [game, results, archive]);
  const tally = stats?.levels[variant ?? ''];
  const isWide = room.columns >= WIDTH + GAP + NARROWEST_SAMPLE && !room.compact;
  const isTall = !isWide && spare >= LOWEST_SAMPLE + 2;
  const height = Math.min(room.rows - (room.rows > 30 ? 2 : 0), TALLEST);
  const record = tally && clipped(`  ${figuresOf(rules, tally, theme).join('   ')}`, WIDTH);
  const question = `${rules.greets ? `${greeting(clipped(name, 20))} ` : ''}Choose a level${readOwn ? ownPuzzleOffer(typingIn.key, theme) : ''}.`;
  if (typingIn.screen) return typingIn.screen;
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
      onPaste={readOwn && ((text) => open(dealPasted(text, readOwn)))}
      recognizes={(text) => !inForm && isMeantAsPuzzle(readOwn, text)}
    >
      <Row gap={GAP} alignItems="center">
        <Column alignItems="center">
          {isTall && (
            <Column marginBottom={1}>
              <LevelSample
                {...{ listing, variant }}
                values={chosen}
                size={{ columns: Math.min(room.columns, 80), rows: Math.min(spare - 2, TALLEST) }}
              />
            </Column>
          )}
          {!isWide && !isTall && spare > picture.length + 1 && <Lines lines={picture} marginBottom={1} />}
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
            <Lines lines={error || isWide ? errorLines(theme, error, WIDTH, 2) : ['', record ?? '']} />
          </Column>
          {isWide && (
            <LevelNotes
              {...{ rules, variant, tally }}
              size={{ columns: WIDTH, rows: spare - 1 - room.rows + height }}
            />
          )}
        </Column>
        {isWide && (
          <LevelSample
            {...{ listing, variant }}
            values={chosen}
            size={{ columns: Math.min(room.columns - WIDTH - GAP, WIDEST_SAMPLE), rows: height }}
          />
        )}
      </Row>
    </Screen>
  );
}
