#!/usr/bin/env node
// Loads the bundle's files with V8's code cache, which saves compiling them on every launch.
import fs from 'node:fs';
import path from 'node:path';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';

const CHECKSUM_BYTES = 4;
const cacheFolder = path.join(__dirname, 'cache');
const loaded = new Map<string, { exports: unknown }>();

/** V8 checks that a cache is from its own version, but not that it is whole or from this very source. */
function readCache(file: string, source: Buffer): Buffer | undefined {
  try {
    const stored = fs.readFileSync(file);
    const cache = stored.subarray(CHECKSUM_BYTES);
    return stored.readUInt32BE() === crc32(cache, crc32(source)) ? cache : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(file: string, source: Buffer, script: Script): void {
  try {
    fs.mkdirSync(cacheFolder, { recursive: true });
    fs.accessSync(cacheFolder, fs.constants.W_OK);
    const cache = script.createCachedData();
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    checksum.writeUInt32BE(crc32(cache, crc32(source)));
    fs.writeFileSync(file, Buffer.concat([checksum, cache]));
  } catch {
    // Without a cache the next launch is only slower.
  }
}

function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  const known = loaded.get(name);
  if (known) return known.exports;

  const filename = path.join(__dirname, name);
  const cacheFile = path.join(cacheFolder, `${name}.v8`);
  const source = fs.readFileSync(filename);
  const cachedData = readCache(cacheFile, source);
  const script = new Script(
    `(function (module, exports, require, __filename, __dirname) {${source.toString('latin1')}\n})`,
    {
      filename,
      cachedData,
    },
  );
  // Written at exit, so that it holds every function this run compiled.
  if ((!cachedData || script.cachedDataRejected) && !process.argv.includes('--no-save')) {
    process.on('exit', () => writeCache(cacheFile, source, script));
  }
  const chunk = { exports: {} };
  loaded.set(name, chunk);
  script.runInThisContext()(chunk, chunk.exports, load, filename, __dirname);
  return chunk.exports;
}

load('./cli.cjs');
