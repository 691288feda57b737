// Everything the build changes in its dependencies. None of it changes what is drawn: test/program/tuning.test.ts
// compares the bundle with the untouched source. The build stops if a patch no longer finds its place.
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'rolldown';

type Patch = readonly [file: string, find: string | RegExp, replacement: string];

const runtime = (name: string): string => fileURLToPath(new URL(`runtime/${name}.ts`, import.meta.url));
const SEGMENTER = /new Intl\.Segmenter\(.*?\)/;

const PATCHES: readonly Patch[] = [
  // The one API that Ink needs from Node 22.
  [
    'ink/build/ink.js',
    'Promise.withResolvers()',
    '((held = {}) => (held.promise = new Promise((resolve) => { held.resolve = resolve; }), held))()',
  ],

  // React's developer tools are left out, and with them two top-level awaits.
  [
    'ink/build/reconciler.js',
    /await (?:import\('.\/devtools.js'\)|loadPackageJson\(\))|import\.meta\.resolve/g,
    'undefined',
  ],

  // Yoga would `fetch` its own embedded WebAssembly, which loads Node's HTTP client and needs a top-level await.
  ['yoga-layout/dist/src/index.js', 'await loadYoga()', 'loadYoga()'],
  ['yoga-layout/dist/binaries/yoga-wasm-base64-esm.js', 'return loadYoga.ready', 'return loadYoga'],
  [
    'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js',
    /\(function\(\)\{return w\|\|"function"!=typeof WebAssembly\.instantiateStreaming.*?\.catch\(ca\);/,
    'a(new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(H.slice(37), "base64")), d));',
  ],

  // The art needs neither Unicode's rules for splitting text nor the emoji tables, which are slow to load and to run.
  [
    'string-width/index.js',
    'let string = input;',
    'const simple = shortcuts.simpleWidth(input); if (simple !== undefined && !options.countAnsiEscapeCodes) return simple; $&',
  ],
  ['string-width/index.js', '/^\\p{RGI_Emoji}$/v', "shortcuts.lazyPattern('^\\\\p{RGI_Emoji}$$', 'v')"],
  ...[
    'string-width/index.js',
    'wrap-ansi/index.js',
    'ink/build/line-update.js',
    'ansi-tokenize/build/tokenize.js',
    'slice-ansi/tokenize-ansi.js',
  ].map((file): Patch => [file, SEGMENTER, 'shortcuts.simpleSegmenter']),

  // Ink parses the styles of every line again for each frame. These keep the results for lines that have not changed.
  ['ink/build/output.js', 'styledChars = new Map();', 'styledChars = styledLines;'],
  [
    'ink/build/output.js',
    'class OutputCaches',
    'const styledLines = shortcuts.recent(), splitLines = shortcuts.recent(); $&',
  ],
  [
    'ink/build/output.js',
    /const characterLines = \[\[\]\];.*?styledCharsToString\(line\)\);/s,
    "let lines = !text.includes('\\n') ? [text] : splitLines.get(text) ?? (() => { $& splitLines.set(text, lines); return lines; })();",
  ],
  ['ink/build/sanitize-ansi.js', 'export default sanitizeAnsi;', 'export default shortcuts.remembered(sanitizeAnsi);'],
  [
    'ansi-tokenize/build/styledChars.js',
    'ansiCodesToString(diffAnsiCodes(chars[i - 1].styles, char.styles))',
    'change(chars[i - 1].styles, char.styles)',
  ],
  [
    'ansi-tokenize/build/styledChars.js',
    'function isSameStyle',
    'const change = shortcuts.rememberedPair((from, to) => ansiCodesToString(diffAnsiCodes(from, to))); $&',
  ],
  ['ink/build/output.js', /\.map\(line => \{\s+\/\/ See .*?trimEnd\(\);\s+\}\)/s, '.map(joinRow)'],
  [
    'ink/build/output.js',
    'export default class',
    'const joinRow = shortcuts.rememberedRows((row) => styledCharsToString(row.filter(Boolean)).trimEnd()); $&',
  ],

  // Cells and their styles are never changed in place, so equal ones can be one object.
  [
    'ink/build/output.js',
    /const row = \[\];.*?output\.push\(row\);/s,
    'output.push(new Array(this.width).fill(shortcuts.BLANK_CELL));',
  ],
  [
    'ansi-tokenize/build/styledChars.js',
    /\.\.\.token,\s+styles: \[\.\.\.codes\]/,
    "type: 'char', value: token.value, fullWidth: token.fullWidth, styles: codes",
  ],
];

/** Node modules that dependencies import at the top but seldom or never use. They load on first use instead. */
const LAZY_BUILTIN = /^(?:node:)?(child_process|crypto|worker_threads)$/;
const LAZY = '\0lazy:';

export function tuning(): Plugin {
  const pending = new Set(PATCHES);
  return {
    name: 'tuning',
    resolveId(id, importer) {
      if (id === './estimator.ts') return runtime('estimator');
      const builtin = importer?.startsWith(LAZY) ? undefined : LAZY_BUILTIN.exec(id)?.[1];
      return builtin && LAZY + builtin;
    },
    load(id) {
      if (!id.startsWith(LAZY)) return undefined;
      return `module.exports = Object.create(new Proxy({}, { get: (_, key) => key === '__esModule' ? undefined : require('node:${id.slice(LAZY.length)}')[key] }));`;
    },
    transform(code, id) {
      const patches = PATCHES.filter(([file]) => id.replaceAll('\\', '/').endsWith(`/${file}`));
      if (patches.length === 0) return undefined;
      const patched = patches.reduce((text, patch) => {
        const next = text.replace(patch[1], patch[2]);
        if (next !== text) pending.delete(patch);
        return next;
      }, code);
      return patched.includes('shortcuts.')
        ? `import * as shortcuts from ${JSON.stringify(runtime('shortcuts'))};\n${patched}`
        : patched;
    },
    // An all-ASCII file is read, and held in memory, at one byte a character.
    generateBundle(_options, files) {
      const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
      for (const file of Object.values(files))
        if (file.type === 'chunk') file.code = file.code.replace(/[^\0-\x7f]/g, escaped);
    },
    buildEnd() {
      for (const [file, find] of pending) this.error(`${file} no longer contains ${find}`);
    },
  };
}
