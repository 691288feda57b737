import { range } from '../../core/lists.ts';
import { sentences } from '../../core/words.ts';
import type { Scene } from '../../ui/board.ts';
import type { Room } from '../../ui/context.ts';
import { widthOf, wrapped } from '../../ui/measure.ts';
import type { Theme } from '../../ui/theme.ts';
import { pegs } from './art.ts';
import { type Draft, dialAtCursor, fitted, lettersSet, withCode } from './draft.ts';
import { bodyRows, drawFace, type Face, type FaceSize, faceWidth } from './face.ts';
import { dialLettersOf, type Lock, lettersOnDials } from './locks.ts';
import { type CrackState, clueAgainst, type Focus, isOpen, listOf } from './state.ts';
import { drawTryList, type ListSize, listWidth, type TryList } from './try-list.ts';

type CrackScene = Scene<CrackState, Focus>;

/** What the controls add to a scene. */
export interface Hands {
  draft: Draft;
  /** Marks a try that contradicts a clue. */
  warns: boolean;
  /** A question that the next key answers. */
  prompt?: string;
  progress: number;
}

/** Both lists run from the largest down. */
const FACES: readonly FaceSize[] = [
  { dialWidth: 9, dialRows: 5, gap: 1, padding: 2, letterRows: 2, shackleRows: 11 },
  { dialWidth: 7, dialRows: 3, gap: 1, padding: 2, letterRows: 1, shackleRows: 8 },
  { dialWidth: 5, dialRows: 3, gap: 1, padding: 1, letterRows: 1, shackleRows: 6 },
  { dialWidth: 3, dialRows: 3, gap: 1, padding: 1, letterRows: 1, shackleRows: 5 },
  { dialWidth: 3, dialRows: 1, gap: 0, padding: 0, letterRows: 1, shackleRows: 3 },
  { dialWidth: 3, dialRows: 0, gap: 0, padding: 0, letterRows: 1, shackleRows: 2 },
];
const LIST_SIZES: readonly ListSize[] = [
  { tile: 5, pegGap: ' ', words: true, counts: true },
  { tile: 3, pegGap: ' ', words: true, counts: true },
  { tile: 3, pegGap: ' ', words: false, counts: true },
  { tile: 3, pegGap: ' ', words: false, counts: false },
  { tile: 1, pegGap: ' ', words: false, counts: false },
];
const GAP = 1;

function sizesFor(lock: Lock, { columns, rows }: Room, isReview: boolean): { face?: FaceSize; list: ListSize } {
  const listIn = (width: number, choices: readonly ListSize[]): ListSize | undefined =>
    choices.find((size) => listWidth(size, lock) <= width && (size.tile < 5 || 3 * lock.tries + 2 <= rows));
  const alone = listIn(columns, LIST_SIZES) ?? (LIST_SIZES.at(-1) as ListSize);
  for (const [index, face] of FACES.entries()) {
    // A large lock is not worth a cramped list, and in a review the list comes first.
    const choices = isReview
      ? [alone, { ...alone, words: alone.words && alone.tile < 5 }]
      : LIST_SIZES.slice(0, index < 4 ? 3 : 4);
    const list = listIn(columns - faceWidth(face, lock) - GAP, choices);
    if (list && bodyRows(face, lock) + Math.ceil(face.shackleRows * 0.66) <= rows) return { face, list };
  }
  return { list: alone };
}

function faceOf({ state, over, focus, stage }: CrackScene, hands: Hands | undefined): Face {
  const { lock, secret, tries, candidates } = state;
  const opened = isOpen(state) ? (hands?.progress ?? 1) : 0;
  if (hands && !over) {
    const lit = stage === 'nudge' ? focus?.dial : undefined;
    return { dials: hands.draft.dials, offered: dialLettersOf(lock), cursor: dialAtCursor(hands.draft), lit, opened };
  }
  const shown = over && stage !== 'review' ? secret : (tries.at(-1)?.code ?? '');
  return {
    dials: withCode(fitted(undefined, lock), shown, 0).dials,
    offered: lettersOnDials(candidates, lock),
    opened,
  };
}

/** What is wrong with the code on the dials: a mark beside it, and a line under the tries. */
function objectionTo(
  state: CrackState,
  { draft, warns }: Hands,
  theme: Theme,
): { index: number; remark: string; why: string } | undefined {
  const code = lettersSet(draft);
  if (code.length < state.lock.dials) return undefined;
  const repeated = state.tries.findIndex((tried) => tried.code === code);
  if (repeated >= 0) return { index: repeated, remark: `= try ${repeated + 1}`, why: '' };
  const against = warns && clueAgainst(code, state);
  if (!against) return undefined;
  const { index, would } = against;
  return {
    index,
    remark: `✗ clue ${index + 1}`,
    why: ` Try ${index + 1} would get ${pegs(theme, would, state.lock.dials)}`,
  };
}

/** The codes that a reviewed try left, if they are few. Any that it ruled out of a short list follow. */
function fittingLines({ state, focus }: CrackScene, width: number, theme: Theme): string[] {
  const left = listOf(state) ?? [];
  const gone = focus?.fitted?.filter((code) => !left.includes(code)) ?? [];
  if (left.length === 0 || (isOpen(state) && gone.length === 0)) return [];
  const text = sentences(
    'Still\u00a0fit:',
    ...left.map(theme.strong),
    gone.length > 0 && 'Ruled\u00a0out:',
    ...gone.map(theme.muted),
  );
  return wrapped(text, width - 1).map((line) => ` ${line}`);
}

function tryListOf(scene: CrackScene, hands: Hands | undefined, width: number, theme: Theme): TryList {
  const { state, over, focus, stage } = scene;
  const { tries } = state;
  if (!hands) {
    const marked = stage === 'review' ? tries.length - 1 : undefined;
    return {
      tries,
      marked,
      broken: focus?.ignored,
      progress: 1,
      foot: fittingLines(scene, width, theme),
      later: focus?.later ?? (tries.length > 0 ? [] : undefined),
    };
  }
  const { draft, prompt, progress } = hands;
  if (over) return { tries, progress, foot: [''] };
  const objection = objectionTo(state, hands, theme);
  const hinted = stage === 'reason' && focus?.best ? theme.strong(`→ ${focus.best}`) : '';
  const remark = hinted || theme.bad(objection?.remark ?? '');
  const next = { letters: draft.dials.map(({ letter }) => letter), cursor: dialAtCursor(draft), remark };
  const foot = prompt ? theme.strong(prompt) : (objection?.why ?? '');
  return { tries, next, broken: objection?.index, progress, foot: [foot] };
}

export function view(scene: CrackScene, whole: Room, theme: Theme, hands?: Hands): string[] {
  // A review's panel stands to the right, and needs some air.
  const room = hands ? whole : { ...whole, columns: whole.columns - 1 };
  const { lock } = scene.state;
  const sizes = sizesFor(lock, room, scene.stage === 'review');
  const list = tryListOf(scene, hands, listWidth(sizes.list, lock), theme);
  const right = drawTryList(theme, list, lock, sizes.list, room.rows).slice(0, room.rows);
  if (!sizes.face) return right;
  const left = drawFace(theme, faceOf(scene, hands), lock, sizes.face, room.rows);
  const spare = room.columns - faceWidth(sizes.face, lock) - listWidth(sizes.list, lock);
  const height = Math.max(left.length, right.length);
  const lineOf = (block: string[], row: number): string =>
    block[row - ((height - block.length) >> 1)] ?? ' '.repeat(widthOf(block[0] ?? ''));
  return range(height).map(
    (row) => lineOf(left, row) + ' '.repeat(Math.max(GAP, Math.min(8, spare >> 1))) + lineOf(right, row),
  );
}
