import {
  modeHwb,
  modeLab,
  modeLch,
  modeOklab,
  modeOklch,
  type Color as Parsed,
  parse,
  useMode as register,
} from 'culori/fn';
import { attempt, Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { narrowed } from '../../core/whole-number.ts';
import { decodeTyped } from './decode/typed.ts';
import { hasWrittenEscapes } from './decode/written.ts';
import { type Color, HUES, indexed, named, nameOf } from './palette.ts';
import { fromLibrary } from './perception.ts';

export const LONGEST_COLOR = 60;

for (const mode of [modeHwb, modeLab, modeLch, modeOklab, modeOklch]) register(mode);

const PALETTE_NUMBER = /^(?:colou?r ?(\d+)|\+?(\d{1,5}))$/;
const TERMINAL_NAME = new RegExp(`^(?:ansi[ _-]*)?(bright|ansi)[ _-]*(${HUES.join('|')})$`);
const X11 = /^rgb:([\da-f]{1,4})\/([\da-f]{1,4})\/([\da-f]{1,4})$/;
const TRIPLE = /^\d+(?:[\s,;]+\d+){2}$/;

function refuse(text: string, complaint: string): never {
  throw new Refusal(`${quoted(text)} ${complaint}`);
}

/** The library throws on some malformed text, such as "/1x", instead of giving nothing. */
function parseCss(css: string): Parsed | undefined {
  try {
    return parse(css);
  } catch {
    return undefined;
  }
}

/** The colors that some codes set, or nothing if they are not all good codes. */
function colorsSetBy(codes: string): Color[] | undefined {
  const pieces = attempt(() => decodeTyped(codes)).value?.lines.flat() ?? [];
  const parts = pieces.flatMap((piece) => (piece.kind === 'text' ? [] : (piece.parts ?? [])));
  if (parts.length === 0 || parts.some(({ apply }) => !apply)) return undefined;
  return parts.flatMap(({ apply }) => {
    const { text, background, underline } = apply?.({}) ?? {};
    return text ?? background ?? underline ?? [];
  });
}

function readCodes(text: string): Color {
  const colors = colorsSetBy(text) ?? refuse(text, 'is not a color code. Try \\e[31m or 38;5;208.');
  if (colors.length > 1) refuse(text, 'sets more than one color. Give one, such as \\e[31m.');
  return colors[0] ?? refuse(text, 'sets no color. Try \\e[31m or 38;5;208.');
}

function readCss(text: string, css: string): Color {
  const color = parseCss(css.includes('(') ? css : css.replace(/ |^0x/g, ''));
  if (!color) refuse(text, 'is not a color. Try tomato, #ff8800, rgb(255, 136, 0), 208 or bright blue.');
  if ((color.alpha ?? 1) < 1) refuse(text, 'is see-through. A terminal needs a solid color.');
  if (color.mode === 'rgb' && [color.r, color.g, color.b].some((channel) => channel < 0 || channel > 1)) {
    refuse(text, 'is out of range. Red, green and blue each go from 0 to 255.');
  }
  return fromLibrary(color);
}

/** A bare 31 is a palette color, though whoever wrote it may have meant the code for red. */
export function describeOtherReading(text: string): string | undefined {
  const code = text.trim();
  const [color] = /^\d{2,3}$/.test(code) ? (colorsSetBy(code) ?? []) : [];
  return (
    color &&
    `${code} is read as palette color ${Number(code)}. For the code, which is ${nameOf(color)}, write ${code}m.`
  );
}

export function readColor(text: string): Color {
  if (text.length > LONGEST_COLOR) refuse(text, 'is too long to be a color. Try tomato or #ff8800.');
  if (/[\x1b\x9b]/.test(text) || hasWrittenEscapes(text)) return readCodes(text);
  const typed = narrowed(text)
    .trim()
    .toLowerCase()
    .replace(/;$/, '')
    .replace(/^(["'])(.*)\1$/, '$2');

  const [, labeled, bare = labeled] = PALETTE_NUMBER.exec(typed) ?? [];
  if (bare && Number(bare) > 255) refuse(text, 'is not a palette color from 0 to 255. For hex, put # first.');
  if (bare) return indexed(Number(bare));

  const [, kind, hue] = TERMINAL_NAME.exec(typed) ?? [];
  if (hue) return named(HUES.indexOf(hue as (typeof HUES)[number]) + (kind === 'bright' ? 8 : 0));

  const [r, g = 0, b = 0] = (X11.exec(typed)?.slice(1) ?? []).map(
    (digits) => Number.parseInt(digits, 16) / (16 ** digits.length - 1),
  );
  if (r !== undefined) return fromLibrary({ mode: 'rgb', r, g, b });

  if (/^[345]8 ?[;:] ?5\b/.test(typed)) return readCodes(typed);
  if (!TRIPLE.test(typed))
    return /^\[?[\d;: ]+m$|^\d+[;:][\d;: ]+$/.test(typed) ? readCodes(typed) : readCss(text, typed);
  if (colorsSetBy(typed)?.length) refuse(text, 'could be codes or red, green and blue. Write \\e[...m or rgb(...).');
  return readCss(text, `rgb(${typed.replace(/\D+/g, ' ')})`);
}
