import type { Plugin } from 'rolldown';

/** Node modules that are imported at the top but seldom or never used. The wrapper cannot be called, as `node:assert` is. */
const SELDOM_USED = /^(?:node:(?!assert))?(assert|child_process|crypto|os|tty|v8|worker_threads)$/;
/** Always used, but so large that the bundler's copy of their members, made for each file, takes a while. */
const LARGE = /^node:(fs|path)$/;
const WRAPPER = '\0lazy:';

/** Aliases each of those modules to a wrapper with no members of its own, which loads a seldom-used one on first use. */
export const lazyBuiltins: Plugin = {
  name: 'lazy-builtins',
  resolveId(id, importer) {
    const builtin = importer?.startsWith(WRAPPER) ? undefined : (SELDOM_USED.exec(id) ?? LARGE.exec(id))?.[1];
    return builtin && WRAPPER + builtin;
  },
  load(id) {
    if (!id.startsWith(WRAPPER)) return undefined;
    const name = `node:${id.slice(WRAPPER.length)}`;
    if (LARGE.test(name)) return `module.exports = Object.create(require('${name}'));`;
    const member = `key === '__esModule' ? undefined : require('${name}')[key]`;
    return `module.exports = Object.create(new Proxy({}, { get: (_, key) => ${member} }));`;
  },
};

const PROCESS = '\0process';

/** Imports of `node:process` get the global, which spares each file the bundler's copy of its members. */
export const globalProcess: Plugin = {
  name: 'global-process',
  resolveId: (id, _importer, { kind }) => (id === 'node:process' && kind === 'import-statement' ? PROCESS : undefined),
  load: (id) => (id === PROCESS ? 'export default process; export const { cwd, env } = process;' : undefined),
};

/** Each file is the function that the launcher calls. Wrapping it at launch would copy all its text. */
export const asFunctions: Plugin = {
  name: 'as-functions',
  generateBundle(_options, files) {
    for (const file of Object.values(files))
      if (file.type === 'chunk')
        file.code = `(function (module, exports, require, __filename, __dirname) {${file.code}\n})`;
  },
};

/** An all-ASCII file is read, and held in memory, at one byte a character. */
export const asciiOnly: Plugin = {
  name: 'ascii-only',
  generateBundle(_options, files) {
    const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const file of Object.values(files))
      if (file.type === 'chunk') file.code = file.code.replace(/[^\0-\x7f]/g, escaped);
  },
};
