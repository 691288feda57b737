import { itemAt, range, sum } from '../../core/lists.ts';
import { atFocus, spot } from '../../ui/pointer.ts';
import type { Hue, Paint, Theme } from '../../ui/theme.ts';
import type { Bet } from './bets.ts';
import type { Felt } from './felt.ts';
import { shortened } from './money.ts';
import { spotNamed } from './spots.ts';
import { pocketHue } from './wheel-art.ts';

/** Sizes in characters. */
export interface Tile {
  /** A number's box. */
  width: number;
  height: number;
  /** The height of a dozen's or an outside bet's box. */
  outside: number;
  /** The width of an upright line. */
  line: number;
  /** Whether there is a line around the whole table. */
  edged: boolean;
}

export interface Marks {
  bets: readonly Bet[];
  cursor?: string;
  hinted?: string;
  /** Where the ball lies. */
  pocket?: string;
}

const LOOKS: Readonly<Record<string, [label: string, hue?: Hue]>> = {
  '1st12': ['1st 12'],
  '2nd12': ['2nd 12'],
  '3rd12': ['3rd 12'],
  low: ['1-18'],
  even: ['Even'],
  red: ['Red', 'ruby'],
  black: ['Black', 'coal'],
  odd: ['Odd'],
  high: ['19-36'],
  col1: ['2:1'],
  col2: ['2:1'],
  col3: ['2:1'],
};
/** Indexed by the arms that a crossing has: 1 left, 2 right, 4 up, 8 down. */
const CROSSINGS = ' ───│╯╰┴│╮╭┬│┤├┼';

function isBox(name: string | undefined): name is string {
  return Boolean(name) && !name?.includes('-');
}

function middle(text: string, width: number): string {
  return text.padStart((width + text.length + 1) >> 1).padEnd(width);
}

function columnWidths(felt: Felt, { width, line, edged }: Tile): number[] {
  const inner = itemAt(felt, 0).map((_, column) => (column % 2 === 0 ? width : line));
  return edged ? [line, ...inner, line] : inner;
}

function rowHeight(row: number, { height, outside }: Tile): number {
  return row % 2 === 1 ? 1 : row <= 4 ? height : outside;
}

export function feltSize(felt: Felt, tile: Tile): { columns: number; rows: number } {
  return {
    columns: sum(columnWidths(felt, tile)),
    rows: sum(felt.map((_, row) => rowHeight(row, tile))) + (tile.edged ? 2 : 0),
  };
}

/** The felt with a row for each row of text. */
function stretched(felt: Felt, tile: Tile): string[][] {
  const rows = felt.flatMap((names, row) => range(rowHeight(row, tile)).map(() => [...names]));
  if (rows[0]?.[0] === '00') {
    // Two zeros share the height of three numbers.
    const height = 3 * tile.height + 2;
    const line = (height - 1) >> 1;
    for (const row of range(height)) itemAt(rows, row)[0] = row < line ? '00' : row > line ? '0' : '';
  }
  if (!tile.edged) return rows;
  const blank = itemAt(rows, 0).map(() => '');
  return [blank, ...rows, blank].map((names) => ['', ...names, '']);
}

function hueOf(name: string, { cursor, hinted, pocket }: Marks): Hue {
  if (name === hinted) return 'violet';
  if (name === cursor) return 'teal';
  if (name === pocket) return 'snow';
  const look = LOOKS[name];
  return look ? (look[1] ?? 'wood') : pocketHue(name);
}

function amountOn(name: string, { bets }: Marks): number | undefined {
  return bets.find(({ on }) => on === name)?.amount;
}

/** The sign before a box's label, which says without color what the color says. */
function signOf(name: string, { hinted, pocket }: Marks): string {
  return name === pocket ? '★' : name === hinted ? '›' : '';
}

function isCovered(name: string, { cursor, hinted }: Marks): boolean {
  const chosen = hinted ?? cursor;
  return chosen !== undefined && chosen !== name && spotNamed(chosen).pockets.has(name);
}

/** A chip and its amount, or where both do not fit, the one that says more. */
function chipText(amount: number, width: number): string {
  const text = (width > 1 && shortened(amount, width > 4 ? width - 1 : width)) || '';
  return text.length < width ? `●${text}` : text;
}

function boxRow(theme: Theme, name: string, marks: Marks, width: number, row: number, height: number): string {
  const stands = [marks.cursor, marks.hinted, marks.pocket].includes(name);
  const paper = (stands ? theme.badge : theme.chip)(hueOf(name, marks));
  const face: Paint = isCovered(name, marks)
    ? (text) => paper(text.replace(/\d+/, (number) => theme.bold(theme.underline(number))))
    : paper;
  const gold = theme.chip('gold');
  const amount = amountOn(name, marks);
  const words = LOOKS[name]?.[0] ?? name;
  // The narrowest boxes have no room for the sign, and call the columns c1 to c3.
  const label = (signOf(name, marks) + (words.length > width ? name.replace('col', 'c') : words)).slice(-width);
  const labelRow = (height - 1) >> 1;
  const withCursor: Paint = name === marks.cursor ? atFocus : (text) => text;

  if (amount && height === 1) {
    const chip = `●${shortened(amount, width - label.length - 1) ?? ''}`;
    if (label.length + chip.length > width) return withCursor(gold(label));
    return withCursor(face(middle(label, width - chip.length)) + gold(chip));
  }
  if (amount && row === labelRow + 1) {
    const chip = chipText(amount, width);
    const left = (width - chip.length + 1) >> 1;
    return face(' '.repeat(left)) + gold(chip) + face(' '.repeat(width - left - chip.length));
  }
  if (row !== labelRow) return face(' '.repeat(width));
  const priced = `${label} (${spotNamed(name).payout} to 1)`;
  return withCursor(face(middle(LOOKS[name] && priced.length <= width ? priced : label, width)));
}

/** The chip, cursor or hint on a line, if there is one. */
function tokenOn(theme: Theme, name: string, marks: Marks, width: number): string | undefined {
  const amount = amountOn(name, marks);
  const text = amount ? chipText(amount, width) : '+';
  if (name !== marks.cursor && name !== marks.hinted)
    return amount ? theme.chip('orange')(middle(text, width)) : undefined;
  const token = theme.badge(hueOf(name, marks))(middle(text, width));
  return name === marks.cursor ? atFocus(token) : token;
}

/** Without color, the lines are ruled. */
function ruleAt(rows: readonly string[][], y: number, x: number): string {
  const boxAt = (row: number, column: number): boolean => isBox(rows[row]?.[column]);
  const lies = (row: number, column: number): boolean => boxAt(row - 1, column) || boxAt(row + 1, column);
  const stands = (row: number, column: number): boolean => boxAt(row, column - 1) || boxAt(row, column + 1);
  if (lies(y, x)) return '─';
  if (stands(y, x)) return '│';
  const arms = [lies(y, x - 1), lies(y, x + 1), stands(y - 1, x), stands(y + 1, x)];
  return CROSSINGS.charAt(sum(arms.map((has, arm) => Number(has) << arm)));
}

/** Every bet's name. A click on the table gives its place in this list. */
export function namesOn(felt: Felt): string[] {
  return [...new Set(felt.flat())];
}

/** Where the winning pocket's box is too narrow for its star: a place on a free line beside its number. */
function starBeside(rows: readonly string[][], tile: Tile, marks: Marks): { x: number; y: number } | undefined {
  const { pocket = '', bets, cursor, hinted } = marks;
  if (pocket.length < tile.width) return undefined;
  const own = rows.flatMap((row, y) => (row.includes(pocket) ? [y] : []));
  const y = itemAt(own, (own.length - 1) >> 1);
  const row = itemAt(rows, y);
  const taken = [cursor, hinted, ...bets.map(({ on }) => on)];
  const x = [row.indexOf(pocket) - 1, row.indexOf(pocket) + 1].find((at) => at >= 0 && !taken.includes(row[at]));
  return x === undefined ? undefined : { x, y };
}

export function drawFelt(theme: Theme, felt: Felt, tile: Tile, marks: Marks): string[] {
  const rows = stretched(felt, tile);
  const widths = columnWidths(felt, tile);
  const names = namesOn(felt);
  const star = starBeside(rows, tile, marks);
  const cloth = (y: number, x: number, width: number): string => {
    if (x === star?.x && y === star.y) return theme.badge('snow')('★'.padStart(width));
    if (theme.depth === 0) {
      const rule = ruleAt(rows, y, x);
      return rule.padEnd(width, '─╰╭┴┬├┼'.includes(rule) ? '─' : ' ');
    }
    // A row is twice as high as a column is wide, so with thin lines the box below takes half of it.
    const below = rows[y + 1]?.[x];
    const isHalved = tile.line === 1 && !theme.ascii && isBox(below);
    return isHalved ? theme.pixel('felt', hueOf(below, marks)).repeat(width) : theme.chip('felt')(' '.repeat(width));
  };

  return rows.map((row, y) =>
    row
      .map((name, x) => {
        if (name === '') return cloth(y, x, itemAt(widths, x));
        if (name === row[x - 1]) return '';
        const width = sum(widths.slice(x, row.lastIndexOf(name) + 1));
        const column = rows.map((others) => others[x]);
        const [top, height] = [column.indexOf(name), column.filter((other) => other === name).length];
        const text = isBox(name)
          ? boxRow(theme, name, marks, width, y - top, height)
          : (y - top === (height - 1) >> 1 && tokenOn(theme, name, marks, width)) || cloth(y, x, width);
        return spot('felt', text, names.indexOf(name));
      })
      .join(''),
  );
}
