// What the host says about a game.
import { clockTime } from '../../core/dates.ts';
import { gradeWords, techniqueTitle } from '../../core/grade.ts';
import { isOver, statusOf } from '../../core/session.ts';
import { variantOf } from '../../core/setup.ts';
import { greeting, sentences, unbroken } from '../../core/words.ts';
import { type Play, showsMistakes, wantsMistakes } from '../../play/plays.ts';
import { hintsUsed } from '../../play/share.ts';
import { marked, QUESTION } from '../../terminal/marks.ts';
import type { BoardModule } from '../../ui/board.ts';
import { clipped } from '../../ui/measure.ts';
import { keySpot } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';
import { partOf, type ShownHint } from './use-hint.ts';

export interface Choice {
  key: string;
  label: string;
  run(): void;
}

export type Question = {
  text: string;
  /** Pressing the key that raised it once more also takes the first choice. */
  again?: readonly string[];
} & ({ onYes(): void } | { choices: readonly Choice[] });

/** The last one only closes the question. */
export function choicesOf(question: Question): Choice[] {
  const none = (label: string): Choice => ({ key: 'n', label, run() {} });
  return 'choices' in question
    ? [...question.choices, none('nothing')]
    : [{ key: 'y', label: 'yes', run: question.onYes }, none('no')];
}

export function questionWords(question: Question, theme: Theme): string[] {
  // Several choices may wrap, and badges one above the other would run together.
  const [first = '', ...others] = choicesOf(question).map(({ key, label }) =>
    keySpot(
      key,
      'choices' in question
        ? theme.strong(key) + unbroken(` ${label}  `)
        : theme.badge('gold')(unbroken(` ${key} ${label} `)),
    ),
  );
  return [theme.bold(question.text), sentences(marked(QUESTION, first), ...others)];
}

/** Nothing here can be clicked, as a double click would land on the board. */
export function pauseWords(isByKey: boolean, theme: Theme): string[] {
  const until = isByKey ? `you press ${theme.strong('z')}` : 'you come back to this window';
  return [theme.badge(theme.hue)(theme.bold(' PAUSED ')), '', `The clock is stopped until ${until}.`];
}

/** Which link is on show, between arrows that step through them. */
function linkCounter({ hint, link }: ShownHint, theme: Theme): string[] {
  if (!hint.links) return [];
  const arrow = (key: string, glyph: string, leads: boolean): string =>
    keySpot(key, leads ? theme.strong(glyph) : theme.muted(glyph));
  const place = unbroken(` ${link + 1} of ${hint.links.length} `);
  return [arrow('left', '←', link > 0) + theme.bold(place) + arrow('right', '→', link < hint.links.length - 1)];
}

export function hintWords(shown: ShownHint, theme: Theme): string[] {
  const { hint, stage } = shown;
  if (stage === 'nudge') return [`${theme.strong('Hint:')} ${hint.nudge}`];
  const { reason, technique } = partOf(shown);
  const lead = hint.saysMove ? 'Hint:' : `Hint: ${hint.move}.`;
  const [firstWord = ''] = reason.split(' ');
  // "Suppose r3c4 is a star" names its own technique.
  const words =
    firstWord.toLowerCase() === technique
      ? theme.strong(firstWord) + reason.slice(firstWord.length)
      : `${theme.strong(technique ? `${techniqueTitle(technique)}.` : lead)} ${reason}`;
  return [...linkCounter(shown, theme), words];
}

function banner({ session }: Play, theme: Theme): string {
  const headline = session.gaveUp ? undefined : session.rules.headline?.(session.turn.state);
  const isVoid = session.rules.countsAs?.(session.turn.state) === 'nothing';
  const isHappy = !isVoid && (headline !== undefined || statusOf(session) === 'won');
  const text = isHappy ? `★ ${headline ?? 'You win'} ★` : (headline ?? 'Game over');
  return theme.badge(isHappy ? 'gold' : isVoid ? 'snow' : 'red')(theme.bold(unbroken(` ${text.toUpperCase()} `)));
}

function effortOf(play: Play): string {
  return sentences(play.seconds >= 1 && `It took ${clockTime(Math.round(play.seconds))}.`, hintsUsed(play));
}

export function positionWords(
  play: Play,
  board: BoardModule,
  name: string,
  standing: string | undefined,
  onward: string | undefined,
  theme: Theme,
): string[] {
  const { rules, setup, turn, gaveUp } = play.session;
  const position = (board.caption ?? rules.describe)(turn.state);
  if (!isOver(play.session)) {
    const welcome = play.resumed ? 'Welcome back.' : rules.greets && !turn.from && greeting(name);
    const mistakes = showsMistakes(play)
      ? rules.mistakeWords?.(turn.state)
      : wantsMistakes(play) && 'Mistakes will show at once, which unranks the game.';
    return [sentences(welcome, position, mistakes), ...(setup.puzzle && !turn.from ? [gradeWords(setup)] : [])];
  }
  const ending = gaveUp
    ? sentences(
        'You gave up.',
        board.isGrid ? 'The board shows the answer.' : rules.answer?.(turn.state),
        rules.answerCaption?.(turn.state),
      )
    : sentences(position, board.isGrid && statusOf(play.session) === 'won' && effortOf(play));
  // In a narrow panel, the tally moves to the next line whole.
  const record = standing?.replace(/Won \S+ of \S+/, unbroken);
  return [
    sentences(banner(play, theme), record && theme.bold(record)),
    sentences(ending, onward && theme.accent(onward)),
  ];
}

/** What is being played, and then the clock. Only a long seed or setup is cut short. */
export function statusLine(
  { heading, archive, session: { rules, setup } }: Play,
  meter: string,
  width: number,
): string {
  const dealt = setup.daily ?? (!setup.puzzle && `seed ${setup.seed}`);
  const deal = [dealt, variantOf(rules, setup), (heading.practice || !archive) && 'practice']
    .filter(Boolean)
    .join(' · ');
  return meter ? `${clipped(deal, width - meter.length - 3)} · ${meter}` : deal;
}
