// Stands in for source/tools/password/estimator.ts: the same estimator, from the state that the build saved.
import fs from 'node:fs';
import path from 'node:path';
import { deserialize } from 'node:v8';
import { ZxcvbnFactory } from '@zxcvbn-ts/core';

const { given, index, words, dictionaryMaxWordSizes } = deserialize(fs.readFileSync(path.join(__dirname, 'words.bin')));

export const estimator = new ZxcvbnFactory(given);

const { options } = estimator as unknown as { options: { wordIndex: object } };
Object.assign(options, { dictionaryMaxWordSizes });
Object.assign(options.wordIndex, index, { words: words.split('\n') });
