// Sets a cell's face in its tile, with its label, colors' initials, cursor and brackets round it.
import { range } from '../../core/lists.ts';
import type { Paint } from '../../ui/theme.ts';
import { drawingOf, type Face, isQueried, type Type } from './faces.ts';
import { digitOf } from './glyphs.ts';
import { addInitials, LABEL, type Row } from './initials.ts';
import { hueOf, plain, TRIAL_HUE } from './sight.ts';

/** A cell's lines, without their ground. */
export function lettered(type: Type, face: Face): string[] {
  const { theme } = type;
  const { width, height } = type.tile;
  const { fill = ' ', label = '', brackets, light, isCursor } = face;
  const { lines, inkOf } = drawingOf(type, face);
  const middle = type.isLabeled && height === 2 ? 1 : (height - 1) >> 1;
  const labelInk = face.isLabelBroken ? theme.badge('red') : face.isDim ? theme.muted : theme.bold;
  const bracketInk = (mark: string): Paint =>
    light && !face.isOnChip && face.shade !== 'solid' && !(isCursor && '[]'.includes(mark))
      ? theme.text(hueOf(light, theme))
      : plain;

  const ends = width > 2 ? [0, width - 1] : [0];
  const isBlank = (character?: string): boolean => character === fill || (character === '.' && theme.ascii);

  const centered = (drawn: readonly string[]): string[][] =>
    range(height).map((part) => {
      const text = drawn[part - ((height - drawn.length) >> 1)] ?? '';
      return [...(fill.repeat((width - text.length + Number(width === 2)) >> 1) + text).padEnd(width, fill)];
    });

  const rows = centered(lines).map((characters, part): Row => {
    const painted = characters.map((character) => (character === ' ' ? character : inkOf(character)(character)));
    if (part === 0 && label) {
      // A name gives way to the cursor and to brackets, and takes the middle if that is empty.
      const isMoved = part === middle && (brackets !== undefined || isCursor) && width > 2;
      const from = isMoved && (label.length > 1 || face.colors || !isBlank(characters[1])) ? width : Number(isMoved);
      for (const [at, character] of [...label].entries())
        if (from + at < width) [characters[from + at], painted[from + at]] = [LABEL, labelInk(character)];
    }
    return { characters, painted };
  });
  if (face.colors) {
    const allMarks = face.pencil
      ? drawingOf(type, { ...face, pencil: 2 ** type.columns - 1, colors: undefined })
      : undefined;
    const kept = centered(allMarks?.lines ?? []);
    addInitials(rows, face.colors, { hasMarks: allMarks !== undefined, kept, isFree: isBlank, theme });
  }

  return rows.map(({ characters, painted }, part) => {
    const isFree = (at: number): boolean => isBlank(characters[at]);
    if (isCursor && !type.hasFramedCursor && !brackets?.startsWith('[')) {
      for (const at of ends) {
        const character = characters[at] as string;
        const mark = face.pencil ? digitOf(character) : 0;
        // A pencil mark is cut out of the bar, unless it has a color of its own.
        if (mark && !face.digits?.has(mark) && !face.colors?.has(mark)) painted[at] = theme.inverse(character);
        else if (isFree(at) && width > 1) painted[at] = at === 0 ? '▌' : '▐';
      }
    } else if (part === 0 && isQueried(type, face)) {
      const at = [width - 1, 0].find(isFree);
      if (at !== undefined) painted[at] = face.isOnChip ? '?' : theme.text(TRIAL_HUE)('?');
    } else if (face.isHairlined && isFree(width - 1)) painted[width - 1] = theme.muted('▕');
    if (!brackets || part !== middle) return painted.join('');
    if (width === 1) return (isCursor ? theme.inverse : theme.underline)(painted.join(''));
    for (const at of ends) {
      // With room for one mark, the cursor's must not hide what a step says.
      const isShared = width === 2 && (brackets.charAt(0) === ' ' || (isCursor && /[}/!]/.test(brackets)));
      const mark = isShared ? brackets.charAt(1).replace('}', '{') : brackets.charAt(Math.min(at, 1));
      const text = theme.bold(bracketInk(mark)(mark));
      if (mark !== ' ' && isFree(at)) painted[at] = isShared && isCursor ? theme.inverse(text) : text;
    }
    return isCursor && !ends.some(isFree) ? theme.inverse(painted.join('')) : painted.join('');
  });
}
