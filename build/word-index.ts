import { serialize } from 'node:v8';
import type { Options } from '@zxcvbn-ts/core';
import { estimator } from '../source/tools/password/estimator.ts';

/** The estimator's dictionaries, already unpacked and sorted. runtime/estimator.ts reads this back. */
export function savedWordIndex(): Buffer {
  const { graphs, translations, wordIndex, dictionaryMaxWordSizes } = (estimator as unknown as { options: Options })
    .options;
  const { words, ...index } = wordIndex as unknown as { words: string[] };
  return serialize({ given: { graphs, translations }, index, words: words.join('\n'), dictionaryMaxWordSizes });
}
