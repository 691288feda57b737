/**
 * Codes as integers, so that the solver can compare millions in a hint's time.
 * A code has four bits a dial. Its tally has four bits a letter, counting how often it occurs.
 */

export const LETTERS = 'ABCDEFG';
/** Every clue is a number below this. */
export const CLUE_COUNT = 56;
export const OPENED = 0;

export function pack(code: string): number {
  return [...code].reduce((packed, letter) => (packed << 4) | LETTERS.indexOf(letter), 0);
}

export function unpack(code: number, dials: number): string {
  return Array.from(code.toString(16).padStart(dials, '0'), (digit) => LETTERS[Number(digit)]).join('');
}

export function tallyOf(code: number, dials: number): number {
  let tally = 0;
  for (let dial = 0; dial < dials; dial++) tally += 1 << (((code >> (dial * 4)) & 7) * 4);
  return tally;
}

/**
 * The answer to a guess as one number: eight times the count of dials that differ, plus the count of the guess's
 * letters that the secret has no partner for. All the four-bit fields are compared at once, with no loop.
 */
export function clueOf(guess: number, guessTally: number, secret: number, secretTally: number): number {
  // Adding 7 carries into a field's top bit unless it is zero; multiplying by ones adds the fields up.
  const differing = (((guess ^ secret) + 0x777777) & 0x888888) >> 3;
  // A field keeps its borrowed top bit only where the guess has at least as many of that letter.
  const difference = (guessTally | 0x8888888) - secretTally;
  const kept = difference & 0x8888888;
  const surplus = difference & (kept - (kept >> 3));
  return ((Math.imul(differing, 0x111111) >> 17) & 0x38) | ((Math.imul(surplus, 0x1111111) >> 24) & 7);
}

export function clueBetween(guess: number, secret: number, dials: number): number {
  return clueOf(guess, tallyOf(guess, dials), secret, tallyOf(secret, dials));
}

export interface Pegs {
  exact: number;
  near: number;
}

export function pegsOf(clue: number, dials: number): Pegs {
  return { exact: dials - (clue >> 3), near: (clue >> 3) - (clue & 7) };
}

/** The codes that would have answered `guess` with `clue`. */
export function narrow(codes: Int32Array, guess: number, clue: number, dials: number): Int32Array {
  const guessTally = tallyOf(guess, dials);
  const fitting = new Int32Array(codes.length);
  let count = 0;
  for (let index = 0; index < codes.length; index++) {
    const code = codes[index] as number;
    if (clueOf(guess, guessTally, code, tallyOf(code, dials)) === clue) fitting[count++] = code;
  }
  return fitting.slice(0, count);
}

/** For every code of a lock, in alphabetical order, the sum of what its letters are `worth` on their dials. */
export function everyCode(dials: number, letters: number, worth: (letter: number, dial: number) => number): Int32Array {
  const sums = new Int32Array(letters ** dials);
  for (let dial = 0, filled = 1; dial < dials; dial++, filled *= letters) {
    for (let letter = letters - 1; letter >= 0; letter--) {
      const added = worth(letter, dial);
      for (let index = 0; index < filled; index++) sums[letter * filled + index] = (sums[index] as number) + added;
    }
  }
  return sums;
}

/** Counts how many of `codes` would answer a guess with each clue. The counts last until the next call. */
export function splitter(codes: Int32Array, dials: number): (guess: number) => Int32Array {
  const tallies = codes.map((code) => tallyOf(code, dials));
  const counts = new Int32Array(CLUE_COUNT);
  return (guess) => {
    const guessTally = tallyOf(guess, dials);
    counts.fill(0);
    for (let index = 0; index < codes.length; index++) {
      (counts[clueOf(guess, guessTally, codes[index] as number, tallies[index] as number)] as number)++;
    }
    return counts;
  };
}

/** How many codes each answer to a guess would leave, apart from the one that opens the lock. */
export function sizesOf(codes: Int32Array, guess: number, dials: number): number[] {
  return [...splitter(codes, dials)(guess)].filter((count, clue) => count > 0 && clue !== OPENED);
}

/** The codes that each answer to a guess would leave, apart from the one that opens the lock. */
export function groupsOf(codes: Int32Array, guess: number, dials: number): Int32Array[] {
  const guessTally = tallyOf(guess, dials);
  const byClue: number[][] = [];
  for (const code of codes) {
    const clue = clueOf(guess, guessTally, code, tallyOf(code, dials));
    if (clue === OPENED) continue;
    byClue[clue] ??= [];
    byClue[clue].push(code);
  }
  return Object.values(byClue).map((group) => new Int32Array(group));
}
