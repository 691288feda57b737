import { Refusal } from '../../core/refusal.ts';
import { quoted, tooLong } from '../../core/text.ts';
import { listed } from '../../core/words.ts';
import { type Color, exact, indexed, type Layer, named, nameOf } from './palette.ts';
import { describePen, type Pen, STYLES } from './pen.ts';

export const LONGEST_SEQUENCE = 400;

export interface Part {
  codes: number[];
  meaning: string;
  /** Absent for a bad or unknown code, whose `meaning` says what is wrong. */
  apply?: (pen: Pen) => Pen;
}

export interface Decoded {
  parts: Part[];
  pen: Pen;
  description: string;
  /** Any text that followed the sequence. */
  sample: string;
}

const ESCAPE = String.raw`(?:\x1b|\\(?:0?33|e|x1b|u001b|u\{0*1b\})|\^\[|esc|\x60e)\s*\[`;
const OPENING = new RegExp(`^(?:${ESCAPE}|\\[)`, 'i');
const JOINT = new RegExp(`m${ESCAPE}`, 'gi');
const LATER_SEQUENCE = new RegExp(`${ESCAPE}.*`, 'is');

const STYLES_ENDED: Readonly<Record<number, readonly number[]>> = {
  22: [1, 2],
  23: [3],
  24: [4, 21],
  25: [5, 6],
  27: [7],
  28: [8],
  29: [9],
  55: [53],
};
const LAYERS: Readonly<Record<number, Layer>> = { 3: 'text', 4: 'background', 9: 'text', 10: 'background' };

function colorPart(codes: number[], layer: Layer, color: Color | undefined): Part {
  return {
    codes,
    meaning: `${layer}: ${color ? nameOf(color) : 'default'}`,
    apply: (pen) => ({ ...pen, [layer]: color }),
  };
}

function stylePart(code: number, meaning: string, change: (styles: readonly number[]) => number[]): Part {
  return { codes: [code], meaning, apply: (pen) => ({ ...pen, styles: change(pen.styles ?? []) }) };
}

/** 38 and 48 take the codes after them: 5 and a palette index, or 2 and three channels. */
function extendedPart(rest: readonly number[], layer: Layer): Part {
  const [code, mode] = rest;
  const length = mode === 5 ? 3 : 5;
  const codes = rest.slice(0, mode === 5 || mode === 2 ? length : 2);
  const [first = 0, green = 0, blue = 0] = codes.slice(2);
  if (codes.length < length) return { codes, meaning: `${code} must go on as ${code};5;n or ${code};2;r;g;b` };
  const outside = codes.find((value) => value > 255);
  if (outside) return { codes, meaning: `${outside} is not a color value from 0 to 255` };
  return colorPart(codes, layer, mode === 5 ? indexed(first) : exact([first, green, blue]));
}

function firstPart(rest: readonly number[]): Part {
  const [code = 0] = rest;
  const [layer, digit] = [LAYERS[Math.floor(code / 10)], code % 10];
  const [style, ended] = [STYLES[code], STYLES_ENDED[code]];
  if (code === 0) return { codes: [0], meaning: 'reset every color and style', apply: () => ({}) };
  if (style) return stylePart(code, style, (styles) => [...new Set([...styles, code])]);
  if (ended) {
    const names = listed(
      ended.map((other) => String(STYLES[other])),
      'or',
    );
    return stylePart(code, `no more ${names}`, (styles) => styles.filter((other) => !ended.includes(other)));
  }
  if (layer && digit < 8) return colorPart([code], layer, named(digit + (code >= 90 ? 8 : 0)));
  if (layer && code < 90) return digit === 8 ? extendedPart(rest, layer) : colorPart([code], layer, undefined);
  return { codes: [code], meaning: `${code} is not a known color or style code` };
}

function readCodes(parameters: string): number[] {
  // The colon forms of 38 and 48 mean the same as the semicolon forms; 38:2 may have an empty color space.
  const plain = parameters.replace(/\b[34]8:[\d:]+/g, (color) => color.replace(':2::', ':2:').replaceAll(':', ';'));
  return plain.split(';').map((typed) => {
    const code = typed.trim();
    if (!/^\d{0,9}$/.test(code)) {
      throw new Refusal(`${quoted(code)} is not a code. Write numbers with semicolons between, such as 1;31;47.`);
    }
    return Number(code);
  });
}

export function decode(text: string): Decoded {
  if (text.length > LONGEST_SEQUENCE) throw new Refusal(tooLong('The sequence', LONGEST_SEQUENCE));
  const typed = text.trim().replace(/^\$?(["'])(.*)\1$/s, '$2');
  if (typed === '') throw new Refusal('No sequence was given. Write one such as 1;31;47.');
  const body = typed.replace(OPENING, '').replace(JOINT, ';');
  const [, parameters = body, after = ''] = /^([\d;:\s]*)m(.*)$/s.exec(body) ?? [];
  const parts: Part[] = [];
  for (let rest = readCodes(parameters); rest.length > 0; ) {
    const part = firstPart(rest);
    parts.push(part);
    rest = rest.slice(part.codes.length);
  }
  const pen = parts.reduce<Pen>((current, { apply }) => apply?.(current) ?? current, {});
  const leavesPlain = !pen.text && !pen.background && !pen.styles?.length;
  const description = leavesPlain ? parts.map(({ meaning }) => meaning).join('; ') : describePen(pen);
  return { parts, pen, description, sample: after.replace(LATER_SEQUENCE, '') };
}
