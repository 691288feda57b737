import { attempt } from '../../core/refusal.ts';
import { dials, letterChip, letterHue } from '../../ui/art/dials.ts';
import { giant } from '../../ui/art/lettering.ts';
import { beside } from '../../ui/art/pixels.ts';
import { centered, padded } from '../../ui/measure.ts';
import { spot } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';
import { GENERATOR_NAMES, GENERATORS, type GeneratorName, numbersFrom } from './generators.ts';
import { codeFor, dialsFor, type Numbers } from './lock-code.ts';

const GIANT_WIDTH = 16;

function giantDial(theme: Theme, letter: string | undefined): string[] {
  const edge = letter ? theme.text(letterHue(letter)) : theme.muted;
  const face = giant(theme, letter ?? ' ', 1, letter ? letterHue(letter) : undefined);
  const rule = '─'.repeat(GIANT_WIDTH - 2);
  return [
    edge(`╭${rule}╮`),
    ...['', ...face, ''].map((line) => edge('│') + centered(line, GIANT_WIDTH - 2) + edge('│')),
    edge(`╰${rule}╯`),
  ];
}

/** The six numbers over the six dials. */
export function lockPanel(
  theme: Theme,
  numbers: Numbers | undefined,
  letters: readonly (string | undefined)[],
  isGiant: boolean,
): string[] {
  const columns = letters.map((letter, index) => {
    const dial = isGiant ? giantDial(theme, letter) : dials(theme, [letter], 5);
    const heads = [theme.muted(`n${index + 1}`), String(numbers?.[index] ?? '')];
    return [...heads.map((head) => centered(head, isGiant ? GIANT_WIDTH : 5)), ...dial];
  });
  return beside(columns, 1);
}

/** What each generator makes of the seed. Without a seed, none of them is in use. */
export function generatorPanel(theme: Theme, seed: bigint | undefined, chosen: GeneratorName, wide: boolean): string[] {
  return GENERATOR_NAMES.map((name, index) => {
    const code = seed === undefined ? undefined : attempt(() => codeFor(numbersFrom(seed, name))).value;
    const home = wide ? GENERATORS[name].home.padEnd(16) : '';
    const [start, end] = [name.padEnd(11), padded(code ?? '-', 6) + (wide ? ' ' : '')];
    const line = name === chosen ? `▸ ${start}${home}${end}` : `  ${start}${theme.muted(home)}${end}`;
    const paint = seed === undefined ? theme.muted : name === chosen ? theme.badge(theme.hue) : String;
    return spot('generator', paint(line), index);
  });
}

export function reasonPanel(theme: Theme, numbers: Numbers): string[] {
  return dialsFor(numbers).map(
    ({ letter, reason }, index) => `${theme.muted(String(index + 1))} ${letterChip(theme, letter)} ${reason}`,
  );
}
