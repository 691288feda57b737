import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build } from 'rolldown';
import { GROUPS } from './groups.ts';
import { licensesOf } from './licenses.ts';
import { iconNotices, savedGallery } from './pictures/saved.ts';
import { asciiOnly, asFunctions, globalProcess, lazyBuiltins } from './plugins.ts';
import { savedWordIndex } from './word-index.ts';

const DICTIONARIES = ['@zxcvbn-ts/language-common', '@zxcvbn-ts/language-en'];
const LAUNCHER = 'dist/puzzle-arcade.cjs';

fs.rmSync('dist', { recursive: true, force: true });

// CommonJS, because V8's code cache can be given to a script but not, on Node 20, to a module.
const { output } = await build({
  input: { cli: 'cli.tsx' },
  platform: 'node',
  plugins: [lazyBuiltins, globalProcess, asciiOnly, asFunctions],
  resolve: {
    // `bundle` picks among the `imports` of package.json.
    conditionNames: ['bundle', 'import', 'node', 'default'],
    alias: { fontkit: path.resolve('build/runtime/fontkit.ts') },
  },
  // One small function is wanted from it, and none of its tables.
  treeshake: { moduleSideEffects: [{ test: /@exodus[\\/]bytes/, sideEffects: false }] },
  transform: {
    target: 'node20.19',
    define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': 'undefined' },
  },
  output: {
    dir: 'dist',
    format: 'cjs',
    // A code cache takes its file's name, so the hash keeps it from being used with other code.
    entryFileNames: '[name]-[hash].cjs',
    chunkFileNames: '[name]-[hash].cjs',
    dynamicImportInCjs: false,
    minify: true,
    // With one-letter names, calls from one file into another are not inlined, and dealing takes twice as long.
    minifyInternalExports: false,
    codeSplitting: { groups: GROUPS.map((group, index) => ({ ...group, priority: GROUPS.length - index })) },
  },
}).catch(({ message }: Error) => {
  // The message shows the mistake in the source. The bundler's own stack would bury it.
  console.error(message);
  process.exit(1);
});

const bundled = output.flatMap((chunk) => (chunk.type === 'chunk' ? chunk.moduleIds : []));
const dictionaries = DICTIONARIES.map((name) => createRequire(import.meta.url).resolve(name));
fs.writeFileSync('dist/words.bin', await savedWordIndex());
fs.writeFileSync('dist/pictures.bin', savedGallery());
fs.writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licensesOf([...bundled, ...dictionaries], iconNotices()));

// Last, since scripts/set-up.js takes the launcher as the sign of a finished build.
await build({
  input: 'build/runtime/launcher.ts',
  platform: 'node',
  plugins: [lazyBuiltins],
  transform: { define: { FIRST_FILE: JSON.stringify(`./${output[0].fileName}`) } },
  output: { file: LAUNCHER, format: 'cjs' },
});
fs.chmodSync(LAUNCHER, 0o755);
