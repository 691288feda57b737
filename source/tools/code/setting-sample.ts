import { preferred } from '../../core/records.ts';
import type { SettingSample } from '../../ui/entry.ts';
import { numbersFrom } from './generators.ts';
import { codeFor } from './lock-code.ts';
import { codePicture } from './picture.ts';
import { GENERATOR } from './preference.ts';

export const sample: SettingSample = ({ settings, size, theme }) => {
  const numbers = numbersFrom(42n, preferred(settings, GENERATOR));
  return [codePicture(codeFor(numbers), theme, size), `Seed 42 draws ${numbers.join('\u00a0')}`];
};
