import { type Color, exact, indexed, named, nameOf } from '../palette.ts';
import { type Pen, PLAIN } from '../pen.ts';
import { ENDINGS, STYLES, styleOf, withStyle } from '../styles.ts';

/** One code of a sequence, with its arguments. */
export interface Part {
  /** As in the sequence, without leading zeros. */
  written: string;
  /** The numbers that mean the same with semicolons between, or the nearest there are. */
  codes: number[];
  meaning: string;
  /** Absent for a bad or unknown code, whose `meaning` says what is wrong. */
  apply?: (pen: Pen) => Pen;
}

type Target = 'text' | 'background' | 'underline';

/** By a code's tens. */
const TARGETS: Readonly<Record<number, Target>> = {
  3: 'text',
  4: 'background',
  5: 'underline',
  9: 'text',
  10: 'background',
};
const EXTENDED = ['38', '48', '58'];
const SYNONYMS: Readonly<Record<string, string>> = { '4:': '4', '4:0': '24', '4:1': '4' };
/** How many numbers follow each color model of ITU T.416. Terminals draw only 2 (RGB) and 5 (the palette). */
const MODEL_LENGTHS: Readonly<Record<number, number>> = { 0: 0, 1: 0, 2: 3, 3: 3, 4: 4, 5: 1 };

const UNDRAWN_MODELS: Readonly<Record<number, string>> = { 1: 'transparent', 3: 'a CMY color', 4: 'a CMYK color' };

function colorPart(written: string, codes: number[], target: Target, color: Color | undefined): Part {
  const meaning = `${target === 'underline' ? 'underline color' : target}: ${color ? nameOf(color) : 'default'}`;
  return { written, codes, meaning, apply: (pen) => ({ ...pen, [target]: color }) };
}

/** How many parameters a code takes, itself included. After an unknown color model, none can be trusted. */
function lengthAt(parameters: readonly string[], start: number): number {
  if (!EXTENDED.includes(parameters[start] ?? '')) return 1;
  const model = parameters[start + 1] ?? '';
  return model.includes(':') ? 2 : 2 + (MODEL_LENGTHS[Number(model)] ?? parameters.length);
}

function extendedPart(written: string): Part {
  const [code = 0, model = 0, ...given] = written.split(/[;:]/).map(Number);
  // Between colons, a color space comes before red, green and blue, though many programs leave it out.
  const values = model === 2 && given.length > 3 ? given.slice(1, 4) : given.slice(0, MODEL_LENGTHS[model]);
  const codes = [code, model, ...values];
  const undrawn = UNDRAWN_MODELS[model];
  if (undrawn) return { written, codes, meaning: `${code};${model} is ${undrawn}, which few terminals draw` };
  if ((model !== 2 && model !== 5) || values.length !== MODEL_LENGTHS[model]) {
    return { written, codes, meaning: `${code} must go on as ${code};5;n or ${code};2;r;g;b` };
  }
  const outside = values.find((value) => value > 255);
  if (outside) return { written, codes, meaning: `${outside} is not a color value from 0 to 255` };
  const [first = 0, green = 0, blue = 0] = values;
  const color = model === 5 ? indexed(first) : exact([first, green, blue]);
  return colorPart(written, codes, TARGETS[Math.floor(code / 10)] as Target, color);
}

function partOf(written: string): Part {
  if (/^[345]8\b/.test(written)) return extendedPart(written);
  const key = SYNONYMS[written] ?? written;
  const code = Number.parseInt(key, 10);
  const part = { written, codes: [code] };
  const restyle = (meaning: string, change: (styles: readonly string[]) => readonly string[]): Part => ({
    ...part,
    meaning,
    apply: (pen) => ({ ...pen, styles: change(pen.styles ?? []) }),
  });
  const [style, ending] = [STYLES[key], ENDINGS[key]];
  if (key === '0') return { ...part, meaning: 'reset every color and style', apply: () => PLAIN };
  if (style) return restyle(style.name, (styles) => withStyle(styles, key));
  if (ending) return restyle(ending, (styles) => styles.filter((other) => styleOf(other).off !== code));
  const [target, digit] = [TARGETS[Math.floor(code / 10)], code % 10];
  if (/^[345]9$/.test(key) && target) return colorPart(written, [code], target, undefined);
  if (/^(?:[349]|10)[0-7]$/.test(key) && target) {
    return colorPart(written, [code], target, named(digit + (code >= 90 ? 8 : 0)));
  }
  return { ...part, meaning: `${written.slice(0, 24)} is not a known color or style code` };
}

/** Reads the digits, colons and semicolons between "\e[" and "m". An empty parameter is 0. */
export function readSgr(text: string): Part[] {
  const parameters = text
    .replace(/\b0+(?=\d)/g, '')
    .split(';')
    .map((parameter) => (parameter === '' || parameter.startsWith(':') ? `0${parameter}` : parameter));
  const parts: Part[] = [];
  for (let start = 0; start < parameters.length; ) {
    const end = start + lengthAt(parameters, start);
    parts.push(partOf(parameters.slice(start, end).join(';')));
    start = end;
  }
  return parts;
}

export function applied(pen: Pen, parts: readonly Part[]): Pen {
  return parts.reduce((current, { apply }) => apply?.(current) ?? current, pen);
}

export function penFor(sgr: string): Pen {
  return applied({}, readSgr(sgr));
}
