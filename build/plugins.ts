import type { Plugin } from 'rolldown';

/** Node modules that are imported at the top but seldom or never used. The wrapper cannot be called, as `node:assert` is. */
const SELDOM_USED = /^(?:node:(?!assert))?(assert|child_process|crypto|os|tty|worker_threads)$/;
const WRAPPER = '\0lazy:';

/** Aliases each seldom-used module to a wrapper that loads it on first use. */
export const lazyBuiltins: Plugin = {
  name: 'lazy-builtins',
  resolveId(id, importer) {
    const builtin = importer?.startsWith(WRAPPER) ? undefined : SELDOM_USED.exec(id)?.[1];
    return builtin && WRAPPER + builtin;
  },
  load(id) {
    if (!id.startsWith(WRAPPER)) return undefined;
    const member = `key === '__esModule' ? undefined : require('node:${id.slice(WRAPPER.length)}')[key]`;
    return `module.exports = Object.create(new Proxy({}, { get: (_, key) => ${member} }));`;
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
