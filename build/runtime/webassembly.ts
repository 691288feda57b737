// The bundle's WebAssembly.Module, which only Yoga uses. V8 would compile each function at its first call, and the busy
// ones again with its optimizer. That takes megabytes, and gains nothing on layouts this small.
import { setFlagsFromString } from 'node:v8';

/** V8 complains on the screen of a flag that it lacks, so a later one than has been tried is left as it is. */
const LATEST_V8_TRIED = 13;
const ON_BY_DEFAULT =
  Number.parseInt(process.versions.v8, 10) <= LATEST_V8_TRIED
    ? ['wasm-lazy-compilation', 'wasm-dynamic-tiering', 'wasm-tier-up']
    : [];

/** Compiled whole and once, by the quick compiler. */
export class QuickModule extends Reflect.get(globalThis, 'WebAssembly').Module {
  constructor(bytes: Uint8Array) {
    setFlagsFromString(ON_BY_DEFAULT.map((flag) => `--no-${flag}`).join(' '));
    super(bytes);
    // V8 refuses a code cache that was made under other flags.
    setFlagsFromString(ON_BY_DEFAULT.map((flag) => `--${flag}`).join(' '));
  }
}
