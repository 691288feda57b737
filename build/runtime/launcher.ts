#!/usr/bin/env node
// Loads the bundle's files with V8's code cache, which saves compiling them on every launch.
import { accessSync, constants, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';

const cacheFolder = `${__dirname}/cache`;
const loaded = new Map<string, { exports: unknown }>();
const uncached: { file: string; source: Buffer; script: Script }[] = [];

/**
 * V8 checks that a cache is from its own version, but not that it is whole or from this very source. So the file holds
 * the source and then the cache twice: comparing those is quicker than loading a checksum.
 */
function readCache(file: string, source: Buffer): Buffer | undefined {
  try {
    const stored = readFileSync(file);
    const middle = (source.length + stored.length) / 2;
    const cache = stored.subarray(source.length, middle);
    return source.equals(stored.subarray(0, source.length)) && cache.equals(stored.subarray(middle))
      ? cache
      : undefined;
  } catch {
    return undefined;
  }
}

/** Runs at exit, so that each cache holds every function this run compiled. */
function writeCaches(): void {
  try {
    for (const { file, source, script } of uncached) {
      mkdirSync(cacheFolder, { recursive: true });
      accessSync(cacheFolder, constants.W_OK);
      const cache = script.createCachedData();
      writeFileSync(file, Buffer.concat([source, cache, cache]));
    }
  } catch {
    // Without a cache the next launch is only slower.
  }
}

function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  const known = loaded.get(name);
  if (known) return known.exports;

  const filename = __dirname + name.slice(1);
  const file = `${cacheFolder}${name.slice(1)}.v8`;
  const source = readFileSync(filename);
  const cachedData = readCache(file, source);
  const wrapped = `(function (module, exports, require, __filename, __dirname) {${source.toString('latin1')}\n})`;
  const script = new Script(wrapped, { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) uncached.push({ file, source, script });
  const chunk = { exports: {} };
  loaded.set(name, chunk);
  script.runInThisContext()(chunk, chunk.exports, load, filename, __dirname);
  return chunk.exports;
}

if (!process.argv.includes('--no-save')) process.on('exit', writeCaches);
load('./cli.cjs');
