#!/usr/bin/env node
// Loads the bundle's files with V8's code cache, which saves compiling them on every launch.
import { accessSync, constants, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { isTerminal } from '../../source/terminal/is-terminal.ts';
import { tuneForKeys } from './tuning.ts';

declare const FIRST_FILE: string;

const isTuned = isTerminal(1);
if (isTuned) tuneForKeys();
// V8 may accept a cache from another build of Node, and then crash on it. Two builds of one version can differ in their V8.
// It refuses one that was made under other flags.
const cacheFolder = `${__dirname}/cache/${process.version}-${process.versions.v8}-${process.platform}-${process.arch}${isTuned ? '-tuned' : ''}`;
const loaded = new Map<string, { exports: unknown }>();
const uncached: { file: string; script: Script }[] = [];

/**
 * V8 does not check that a cache is whole. So the file holds it twice: comparing those is quicker than loading a
 * checksum.
 */
function readCache(file: string): Buffer | undefined {
  try {
    const stored = readFileSync(file);
    const cache = stored.subarray(stored.length / 2);
    return cache.equals(stored.subarray(0, stored.length / 2)) ? cache : undefined;
  } catch {
    return undefined;
  }
}

/** Runs at exit, so that each cache holds every function this run compiled. */
function writeCaches(): void {
  try {
    for (const { file, script } of uncached) {
      mkdirSync(cacheFolder, { recursive: true });
      accessSync(cacheFolder, constants.W_OK);
      const cache = script.createCachedData();
      writeFileSync(file, Buffer.concat([cache, cache]));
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
  const source = readFileSync(filename, 'utf8');
  const cachedData = readCache(file);
  const script = new Script(source, { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) uncached.push({ file, script });
  const chunk = { exports: {} };
  loaded.set(name, chunk);
  script.runInThisContext()(chunk, chunk.exports, load, filename, __dirname);
  return chunk.exports;
}

if (!process.argv.includes('--no-save')) process.on('exit', writeCaches);
load(FIRST_FILE);
