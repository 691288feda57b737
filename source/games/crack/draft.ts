// What the player has set and noted on the lock. Every function gives new dials or refuses.
import * as v from 'valibot';
import { cycle, itemAt, range } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { wholeSchema } from '../../core/whole-number.ts';
import { counted } from '../../core/words.ts';
import { type Lock, letterRange, lettersOf } from './locks.ts';

const dialSchema = v.object({
  letter: v.optional(v.pipe(v.string(), v.regex(/^[A-G]$/))),
  pinned: v.boolean(),
  /** The letters that are crossed out. */
  crossed: v.pipe(v.string(), v.regex(/^[A-G]{0,7}$/)),
});
/** The cursor goes one past the last dial once that has been typed. */
export const draftSchema = v.object({ dials: v.array(dialSchema), cursor: wholeSchema() });

export type Dial = v.InferOutput<typeof dialSchema>;
export type Draft = v.InferOutput<typeof draftSchema>;

const BLANK: Dial = { pinned: false, crossed: '' };

/** A stored draft may be for no lock at all, so this makes it one for this lock. */
export function fitted(draft: Draft | undefined, lock: Lock): Draft {
  return {
    dials: range(lock.dials).map((dial) => draft?.dials[dial] ?? BLANK),
    cursor: Math.min(draft?.cursor ?? 0, lock.dials),
  };
}

function changed(draft: Draft, at: number, change: Partial<Dial>): Draft {
  return { ...draft, dials: draft.dials.map((dial, index) => (index === at ? { ...dial, ...change } : dial)) };
}

function firstFree({ dials }: Draft, from: number): number {
  return range(dials.length).find((dial) => dial >= from && !dials[dial]?.pinned) ?? dials.length;
}

export function dialAtCursor({ dials, cursor }: Draft): number {
  return Math.min(cursor, dials.length - 1);
}

/** Leaves only the notes and the pinned letters. */
export function cleared(draft: Draft): Draft {
  const dials = draft.dials.map((dial) => (dial.pinned ? dial : { ...dial, letter: undefined }));
  return { dials, cursor: firstFree(draft, 0) };
}

function checkLetter(letter: string, lock: Lock): void {
  if (!lettersOf(lock).includes(letter)) {
    throw new Refusal(`The dials go from ${letterRange(lock)}; there is no ${letter}.`);
  }
}

export function withLetter(draft: Draft, at: number, letter: string | undefined): Draft {
  const dial = itemAt(draft.dials, at);
  if (dial.pinned) throw new Refusal(`Dial ${at + 1} is pinned to ${dial.letter}. Press p on it to set it free.`);
  return { ...changed(draft, at, { letter }), cursor: at };
}

export function typed(draft: Draft, letter: string, lock: Lock): Draft {
  checkLetter(letter, lock);
  if (draft.cursor === lock.dials) {
    throw new Refusal(`All ${lock.dials} dials are set. Enter tries them; Backspace erases.`);
  }
  return { ...withLetter(draft, draft.cursor, letter), cursor: firstFree(draft, draft.cursor + 1) };
}

/** Turns through the letters on offer, passing those that are crossed out. An empty dial starts at `first`. */
export function turned(draft: Draft, at: number, step: number, offered: readonly string[], first?: string): Draft {
  const { letter, crossed } = itemAt(draft.dials, at);
  const open = offered.filter((each) => !crossed.includes(each));
  const choices = open.length > 0 ? open : offered;
  if (letter) return withLetter(draft, at, cycle([...new Set([...choices, letter])].sort(), letter, step));
  return withLetter(draft, at, first && choices.includes(first) ? first : itemAt(choices, step > 0 ? 0 : -1));
}

/** The dial at the cursor if it has a letter, or else the one that was typed last. */
function latest({ dials, cursor }: Draft): number | undefined {
  if (dials[cursor]?.letter) return cursor;
  return range(cursor).findLast((dial) => dials[dial]?.letter && !dials[dial].pinned);
}

export function erased(draft: Draft): Draft {
  const at = latest(draft);
  return at === undefined ? { ...draft, cursor: firstFree(draft, 0) } : withLetter(draft, at, undefined);
}

export function pinned(draft: Draft, at = latest(draft) ?? dialAtCursor(draft)): Draft {
  const dial = itemAt(draft.dials, at);
  if (!dial.letter) throw new Refusal(`Dial ${at + 1} is empty. Set a letter, then pin it.`);
  return changed(draft, at, { pinned: !dial.pinned });
}

/** Crosses a letter out on some dials, or brings it back if it is out on them all. */
export function crossed(draft: Draft, letter: string, on: readonly number[], lock: Lock): Draft {
  checkLetter(letter, lock);
  const isOut = on.every((at) => draft.dials[at]?.crossed.includes(letter));
  const note = (dial: Dial): Dial => ({ ...dial, crossed: dial.crossed.replace(letter, '') + (isOut ? '' : letter) });
  return { ...draft, dials: draft.dials.map((dial, at) => (on.includes(at) ? note(dial) : dial)) };
}

/** Sets a whole code, apart from the dials that are pinned. */
export function withCode({ dials }: Draft, code: string, cursor: number): Draft {
  return { dials: dials.map((dial, at) => (dial.pinned ? dial : { ...dial, letter: code[at] })), cursor };
}

export function lettersSet({ dials }: Draft): string {
  return dials.map(({ letter }) => letter ?? '').join('');
}

export function requireAllSet({ dials }: Draft): void {
  const unset = dials.filter(({ letter }) => !letter).length;
  if (unset > 0) throw new Refusal(`Set all ${dials.length} dials first: ${counted(unset, 'is', 'are')} still empty.`);
}
