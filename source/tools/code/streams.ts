/** Draws a whole number from 0 up to, but not including, `bound`, the way that a language's own library does. */
export type Draw = (bound: number) => number;

export const MERSENNE_31 = 2 ** 31 - 1;

function lehmer(state: number, factor = 16807): number {
  return (((factor * state) % MERSENNE_31) + MERSENNE_31) % MERSENNE_31;
}

function unsigned(seed: bigint): number {
  return Number(BigInt.asUintN(32, seed));
}

export function glibc(seed: bigint): Draw {
  // glibc fills its table from the seed as a signed value, then throws away the first 310 outputs.
  const table = [unsigned(seed) | 0 || 1];
  const back = (steps: number): number => table[table.length - steps] as number;
  while (table.length < 31) table.push(lehmer(back(1)));
  while (table.length < 34) table.push(back(31));
  const draw: Draw = (bound) => {
    table.push((back(31) + back(3)) | 0);
    return (back(1) >>> 1) % bound;
  };
  while (table.length < 344) draw(1);
  return draw;
}

export function msvc(seed: bigint): Draw {
  let state = unsigned(seed);
  return (bound) => {
    state = (Math.imul(state, 214013) + 2531011) >>> 0;
    return ((state >>> 16) & 0x7fff) % bound;
  };
}

export function macos(seed: bigint): Draw {
  let state = unsigned(seed);
  return (bound) => {
    state = lehmer(state || 123459876);
    return state % bound;
  };
}

/** C++'s `std::minstd_rand`. */
export function minstd(seed: bigint): Draw {
  let state = unsigned(seed) % MERSENNE_31 || 1;
  return (bound) => {
    state = lehmer(state, 48271);
    return state % bound;
  };
}

const TWISTER_WORDS = 624;

function spread(word: number, factor: number): number {
  return Math.imul(word ^ (word >>> 30), factor);
}

/** The Mersenne Twister's `init_genrand`. */
function seededState(seed: number): Int32Array {
  const state = new Int32Array(TWISTER_WORDS).fill(seed);
  for (let at = 1; at < TWISTER_WORDS; at++) state[at] = spread(state[at - 1] as number, 1812433253) + at;
  return state;
}

/** The Mersenne Twister's `init_by_array`. */
function keyedState(key: readonly number[]): Int32Array {
  const state = seededState(19650218);
  let at = 1;
  const stir = (factor: number, added: number): void => {
    state[at] = ((state[at] as number) ^ spread(state[at - 1] as number, factor)) + added;
    if (at === TWISTER_WORDS - 1) state[0] = state[at] as number;
    at = (at % (TWISTER_WORDS - 1)) + 1;
  };

  for (let turn = 0; turn < TWISTER_WORDS; turn++) stir(1664525, (key[turn % key.length] ?? 0) + (turn % key.length));
  for (let turn = 1; turn < TWISTER_WORDS; turn++) stir(1566083941, -at);
  state[0] = 0x80000000;
  return state;
}

function twister(state: Int32Array): () => number {
  let at = 0;
  const ahead = (steps: number): number => state[(at + steps) % TWISTER_WORDS] as number;
  return () => {
    const joined = (ahead(0) & 0x80000000) | (ahead(1) & 0x7fffffff);
    let word = ahead(397) ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[at++ % TWISTER_WORDS] = word;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  };
}

/** C++'s `std::mt19937`. */
export function mt19937(seed: bigint): Draw {
  const next = twister(seededState(unsigned(seed)));
  return (bound) => next() % bound;
}

/** CPython keys the twister with the seed's magnitude, and draws just enough bits until they are below the bound. */
export function python(seed: bigint): Draw {
  const key: number[] = [];
  for (let rest = seed < 0n ? -seed : seed; key.length === 0 || rest > 0n; rest >>= 32n) key.push(unsigned(rest));
  const next = twister(keyedState(key));
  return (bound) => {
    for (;;) {
      const drawn = next() >>> Math.clz32(bound);
      if (drawn < bound) return drawn;
    }
  };
}

const JAVA_MULTIPLIER = 0x5deece66dn;

/** `nextInt` for a bound that is no power of two. It draws again in the last, incomplete block of values. */
export function java(seed: bigint): Draw {
  let state = seed ^ JAVA_MULTIPLIER;
  return (bound) => {
    for (;;) {
      state = BigInt.asUintN(48, state * JAVA_MULTIPLIER + 11n);
      const bits = Number(state >> 17n);
      if (bits - (bits % bound) + bound <= 2 ** 31) return bits % bound;
    }
  };
}
