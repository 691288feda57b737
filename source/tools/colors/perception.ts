import {
  colorsNamed,
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  type Lab65,
  modeHsl,
  modeHwb,
  modeLab,
  modeLab65,
  modeLch,
  modeLrgb,
  modeOklab,
  modeOklch,
  modeRgb,
  type Color as Parsed,
  parse,
  useMode as register,
  wcagContrast,
} from 'culori/fn';
import { clamp, range } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { type Color, CUBE_START, exact, indexed, named, rgbOf, unpackRgb } from './palette.ts';

export const LONGEST_COLOR = 60;

const toRgb = register(modeRgb);
const toLab = register(modeLab65);
for (const mode of [modeLrgb, modeHsl, modeHwb, modeLab, modeLch, modeOklab, modeOklch]) register(mode);
const difference = differenceCiede2000();

/** CIEDE2000 divides a difference in lightness by at most this, which rules most colors out cheaply. */
const LIGHTNESS_WEIGHT = 1.75;

function toLibrary(color: Color): Parsed {
  const [red, green, blue] = rgbOf(color);
  return { mode: 'rgb', r: red / 255, g: green / 255, b: blue / 255 };
}

export function fromLibrary(color: Parsed): Color {
  const { r, g, b } = toRgb(color);
  // CSS allows "none" for a channel, which the library leaves out.
  const byte = (channel: number): number => clamp(Math.round(channel * 255) || 0, 0, 255);
  return exact([byte(r), byte(g), byte(b)]);
}

/** The library throws on some malformed text, such as "/1x", instead of giving nothing. */
function parseCss(css: string): Parsed | undefined {
  try {
    return parse(css);
  } catch {
    return undefined;
  }
}

export function readColor(text: string): Color {
  const typed = text.trim().toLowerCase().replace(/;$/, '');
  const css = /^\d+(?:[\s,;]+\d+){2}$/.test(typed) ? `rgb(${typed.replace(/\D+/g, ' ')})` : typed;
  const color = css.length > LONGEST_COLOR ? undefined : parseCss(css.includes('(') ? css : css.replace(/ |^0x/g, ''));
  if (!color) throw new Refusal(`${quoted(text)} is not a color. Try #ff8800, rgb(255, 136, 0) or tomato.`);
  if ((color.alpha ?? 1) < 1) throw new Refusal(`${quoted(text)} is see-through. A terminal needs a solid color.`);
  return fromLibrary(color);
}

/** Finds the perceptually nearest of some choices, which are listed only once one is asked for. */
function nearestOf<Choice>(list: () => [Choice, Color][]): (color: Color) => Choice {
  let choices: { choice: Choice; lab: Lab65 }[] | undefined;
  return (color) => {
    choices ??= list().map(([choice, swatch]) => ({ choice, lab: toLab(toLibrary(swatch)) }));
    const target = toLab(toLibrary(color));
    let best = { choice: undefined as Choice, distance: Infinity };
    for (const { choice, lab } of choices) {
      if (Math.abs(lab.l - target.l) > best.distance * LIGHTNESS_WEIGHT) continue;
      const distance = difference(lab, target);
      if (distance < best.distance) best = { choice, distance };
    }
    return best.choice;
  };
}

export const nearest16 = nearestOf(() => range(16).map((index) => [named(index), named(index)]));
/** Leaves out the first sixteen, which differ from one terminal to the next. */
export const nearest256 = nearestOf(() => range(240, CUBE_START).map((index) => [indexed(index), indexed(index)]));
export const nearestCssName = nearestOf(() =>
  Object.entries(colorsNamed).map(([name, packed]) => [name, exact(unpackRgb(packed))]),
);

export function contrastOf(text: Color, background: Color): number {
  return wcagContrast(toLibrary(text), toLibrary(background));
}

export function describeContrast(ratio: number): string {
  const grade = ratio >= 7 ? 'passes AAA' : ratio >= 4.5 ? 'passes AA' : ratio >= 3 ? 'large text only' : 'fails AA';
  // WCAG does not round up: 4.499 must not read as a passing 4.50.
  return `${(Math.floor(ratio * 100 + 1e-9) / 100).toFixed(2)}:1, ${grade}`;
}

const DEFICIENCIES = {
  protanopia: filterDeficiencyProt,
  deuteranopia: filterDeficiencyDeuter,
  tritanopia: filterDeficiencyTrit,
};

export interface Vision {
  name: string;
  text: Color;
  background: Color;
  contrast: number;
}

/** A pair of colors as it looks with each common kind of color blindness. */
export function visionsOf(text: Color, background: Color): Vision[] {
  return Object.entries(DEFICIENCIES).map(([name, filter]) => {
    const seen = (color: Color): Color => fromLibrary(filter(1)(toLibrary(color)));
    return { name, text: seen(text), background: seen(background), contrast: contrastOf(seen(text), seen(background)) };
  });
}
