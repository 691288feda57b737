import { serialize } from 'node:v8';
import type { Options } from '@zxcvbn-ts/core';
import { chunks } from '../source/core/lists.ts';
import { createEstimator } from '../source/tools/password/estimator.ts';

const BATCH = 8000;

/** The estimator's dictionaries, already unpacked and sorted. runtime/estimator.ts reads this back. */
export async function savedWordIndex(): Promise<Buffer> {
  const { options } = (await createEstimator()) as unknown as { options: Options };
  const { graphs, translations, wordIndex, dictionaryMaxWordSizes } = options;
  const { words, ...index } = wordIndex as unknown as { words: string[] };
  const batches = chunks(words, BATCH).map((batch) => batch.join('\n'));
  return serialize({ given: { graphs, translations }, index, batches, dictionaryMaxWordSizes });
}
