import { chunks, clamp, range, sum } from '../../core/lists.ts';
import { counted } from '../../core/words.ts';
import type { Label } from '../../ui/art/charts.ts';
import { isLit, large } from '../../ui/art/lettering.ts';
import type { Scene } from '../../ui/board.ts';
import type { Room } from '../../ui/context.ts';
import { centered, widthOf } from '../../ui/measure.ts';
import type { Hue, Theme } from '../../ui/theme.ts';
import { legend, numberLine, overview, type Zoom, zoomOn } from './number-line.ts';
import { type Focus, type Guess, type GuessState, isFound, lieTold, numbersLeft, rangeInWords } from './state.ts';
import { bestGuess } from './strategy.ts';

type GuessScene = Scene<GuessState, Focus>;

const TALL_REVIEW = 40;

/** What the controls add to a scene. */
export interface Hands {
  /** The number in the field. */
  typed?: number;
  /** How far the line has zoomed since the last guess, from 0 to 1. */
  progress: number;
}

export function lineWidth({ columns }: Room): number {
  return columns > 90 ? columns - 12 : columns - 2;
}

/** A clue as what it says about the number: ">25" after "25 is too low". */
function claimOf({ guess, clue }: Guess): string {
  return { low: '>', high: '<', correct: '=' }[clue] + guess;
}

/** One slot for each attempt. */
function slots({ state, over, stage }: GuessScene, width: number, theme: Theme): string[] {
  const lie = over || stage === 'review' ? lieTold(state) : null;
  const margin = width >= state.attempts * 7 ? ' ' : '';
  const all = range(state.attempts).map((index) => {
    const made = state.guesses[index];
    if (!made) return theme.muted(`${margin}○${margin}`);
    if (index + 1 === lie) return theme.badge('red')(`${margin}✗${claimOf(made)}${margin}`);
    const hue = ({ low: 'blue', high: 'violet', correct: 'green' } as const)[made.clue];
    return theme.chip(hue)(margin + claimOf(made) + margin);
  });
  const fits = widthOf(all.join(' ')) <= width;
  return chunks(all, fits ? all.length : Math.ceil(all.length / 2)).map((row) => row.join(' '));
}

function headline({ state, over, stage }: GuessScene): { text: string; hue?: Hue } {
  const { secret, highest, guesses } = state;
  if (isFound(state)) return { text: String(guesses.at(-1)?.guess), hue: 'green' };
  if (over && stage !== 'review') return { text: String(secret ?? '?'), hue: 'red' };
  if (secret === null) return { text: `${bestGuess(state)} ?` };
  const left = numbersLeft(state);
  const [from = 0, to = highest] = [left[0], left.at(-1)];
  return { text: `${from > 0 ? `${from - 1} < ` : ''}?${to < highest ? ` < ${to + 1}` : ''}` };
}

function lettering(scene: GuessScene, scale: number, theme: Theme): string[] {
  const { text, hue = theme.hue } = headline(scene);
  if (scale === 0) return [theme.bold(theme.text(hue)(text))];
  const usual = large(theme, text, hue);
  if (scale === 1 || theme.ascii) return usual;
  const lit = isLit(text);
  const halfAt = (x: number, y: number): number => Number(lit(Math.floor(x / scale), Math.floor(y / scale)));
  const columns = range(widthOf(usual[0] ?? '') * scale);
  return range(Math.ceil(2.5 * scale)).map((row) =>
    theme.text(hue)(columns.map((x) => ' ▀▄█'[halfAt(x, 2 * row) + 2 * halfAt(x, 2 * row + 1)]).join('')),
  );
}

function marksOf({ state, over, focus, stage }: GuessScene, typed: number | undefined, theme: Theme): Label[] {
  const pointer = (at: number | null | undefined, text: string, hue: Hue): Label[] =>
    typeof at === 'number' ? [{ at, text, paint: (mark) => theme.bold(theme.text(hue)(mark)) }] : [];
  const asked = state.secret === null && !over ? bestGuess(state) : typed;
  return [
    ...pointer(stage === 'nudge' ? undefined : focus?.best, `[${focus?.best}]`, 'gold'),
    ...pointer(over && !isFound(state) ? state.secret : undefined, '★', 'red'),
    ...pointer(over ? undefined : asked, '▼', theme.hue),
    ...state.guesses.toReversed().map(({ guess, clue }) => ({
      at: guess,
      text: { low: `▸${guess}`, high: `◂${guess}`, correct: '★' }[clue],
      paint: theme.text('gold'),
    })),
  ];
}

function zoomAt({ state, stage, focus }: GuessScene, progress: number): Zoom {
  const [was, is] = [zoomOn({ ...state, guesses: state.guesses.slice(0, -1) }), zoomOn(state)];
  // A review keeps the stretch that the guess was chosen from.
  if (stage === 'review' && focus) return was;
  return { from: was.from + (is.from - was.from) * progress, to: was.to + (is.to - was.to) * progress };
}

export function view(scene: GuessScene, room: Room, theme: Theme, hands: Hands = { progress: 1 }): string[] {
  const { state } = scene;
  const { rows } = room;
  const width = lineWidth(room);
  const left = numbersLeft(state);
  const line = {
    clues: state,
    zoom: zoomAt(scene, hands.progress),
    width,
    barRows: scene.stage === 'review' && rows >= TALL_REVIEW ? 16 : clamp(2 * Math.floor(rows / 9), 2, 8),
    marks: marksOf(scene, hands.typed, theme),
  };
  const scale = rows < 10 || width < 44 ? 0 : clamp(Math.min(Math.floor(rows / 11), Math.floor(width / 36)), 1, 3);
  const count =
    state.lies > 0
      ? legend(theme, state, width)
      : isFound(state)
        ? ''
        : theme.muted(`${counted(left.length, 'number')} left: ${rangeInWords(left)}`);
  const blocks = [
    slots(scene, width, theme),
    lettering(scene, scale, theme),
    [...numberLine(theme, line), ...(rows >= 13 ? [overview(theme, line)] : [])],
    [count],
  ];
  const spare = rows - sum(blocks.map((block) => block.length));
  const gapAfter = (index: number): number =>
    index === blocks.length - 1 ? 0 : clamp(Math.ceil((spare - index) / 3), 0, rows > 24 ? 2 : 1);
  return blocks
    .flatMap((block, index) => [...block, ...Array<string>(gapAfter(index)).fill('')])
    .slice(0, rows)
    .map((text) => centered(text, width));
}
