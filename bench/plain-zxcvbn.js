// The baseline for `password`: the same dictionaries and scores, as the library's README sets them up.
import fs from 'node:fs';
import { ZxcvbnFactory } from '@zxcvbn-ts/core';
import * as common from '@zxcvbn-ts/language-common';
import * as english from '@zxcvbn-ts/language-en';

const estimator = new ZxcvbnFactory({
  dictionary: { ...common.dictionary, ...english.dictionary },
  graphs: common.adjacencyGraphs,
  translations: english.translations,
});
for (const password of fs.readFileSync(0, 'utf8').split('\n').filter(Boolean))
  console.log(estimator.check(password).score);
