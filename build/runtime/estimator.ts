// The bundle's #password-estimator: the one in source/tools/password/estimator.ts, from the state that the build saved.
import fs from 'node:fs';
import path from 'node:path';
import { deserialize } from 'node:v8';
import { ZxcvbnFactory } from '@zxcvbn-ts/core';

export async function createEstimator(): Promise<ZxcvbnFactory> {
  const saved = await fs.promises.readFile(path.join(__dirname, 'words.bin'));
  const { given, index, batches, dictionaryMaxWordSizes } = deserialize(saved);
  const words: string[] = [];
  for (const batch of batches) {
    // Keys are answered between batches.
    await new Promise(setImmediate);
    words.push(...batch.split('\n'));
  }
  const estimator = new ZxcvbnFactory(given);
  const { options } = estimator as unknown as { options: { wordIndex: object } };
  Object.assign(options, { dictionaryMaxWordSizes });
  Object.assign(options.wordIndex, index, { words });
  return estimator;
}
