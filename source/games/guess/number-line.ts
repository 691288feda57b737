import { clamp, range } from '../../core/lists.ts';
import { type Label, labelLine } from '../../ui/art/charts.ts';
import { spot } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';
import { type Clues, liesNeeded, numbersLeft } from './state.ts';

/** A stretch of the line. Each number takes the unit that starts at it, so `to` is one past the last. */
export interface Zoom {
  from: number;
  to: number;
}

export interface NumberLine {
  clues: Clues;
  zoom: Zoom;
  width: number;
  barRows: number;
  /** Numbers to point at, the most important first. */
  marks: readonly Label[];
}

const FEWEST_SHOWN = 9;

/** The numbers that are left, with a margin that holds the guesses which bound them. */
export function zoomOn(clues: Clues): Zoom {
  const left = numbersLeft(clues);
  const [first = 0, last = clues.highest] = [left[0], left.at(-1)];
  const count = Math.min(clues.highest + 1, Math.max(FEWEST_SHOWN, Math.ceil((last - first + 1) * 1.2) + 2));
  const from = clamp(Math.round((first + last + 1 - count) / 2), 0, clues.highest + 1 - count);
  return { from, to: from + count };
}

export function numberAt(column: number, { from, to }: Zoom, width: number): number {
  return Math.floor(from + ((column + 0.5) * (to - from)) / width);
}

function columnOf(number: number, { from, to }: Zoom, width: number): number {
  return Math.floor(((number + 0.5 - from) * width) / (to - from));
}

/** The fewest lies that any number in each column needs, so that no number hides behind its neighbor. */
function liesByColumn(clues: Clues, zoom: Zoom, width: number): number[] {
  const lies = range(clues.highest + 1).map((number) => liesNeeded(number, clues));
  const columns = range(width).map((column) => lies[numberAt(column, zoom, width)] ?? Infinity);
  for (const [number, needed] of lies.entries()) {
    const column = columnOf(number, zoom, width);
    if (column >= 0 && column < width) columns[column] = Math.min(columns[column] as number, needed);
  }
  return columns;
}

const WORDY_LEGEND = '█ 100 need no lie   ▒ 10 need the lie'.length;

export function legend(theme: Theme, clues: Clues, width: number): string {
  const open = numbersLeft(clues, 0).length;
  const lying = numbersLeft(clues).length - open;
  const need = (count: number): string =>
    width < WORDY_LEGEND ? `${count}:` : `${count} need${count === 1 ? 's' : ''}`;
  return `${theme.accent('█')} ${need(open)} no lie   ${theme.text('orange')('▒')} ${need(lying)} the lie`;
}

/** The whole range in one row, with the stretch that is enlarged picked out. */
export function overview(theme: Theme, { clues, zoom, width }: NumberLine): string {
  if (zoom.to - zoom.from > clues.highest) return '';
  const inner = width - String(clues.highest).length - 3;
  const [from, to] = [zoom.from, zoom.to].map((edge) => Math.round((edge * inner) / (clues.highest + 1))) as [
    number,
    number,
  ];
  const track =
    theme.muted('─'.repeat(from)) + theme.accent('═'.repeat(to - from)) + theme.muted('─'.repeat(inner - to));
  return `${theme.muted('0')} ${track} ${theme.muted(String(clues.highest))}`;
}

/** Marks, then a bar that is tall where a number needs no lie and low where it needs the lie, then a scale. */
export function numberLine(theme: Theme, { clues, zoom, width, barRows, marks }: NumberLine): string[] {
  const perNumber = width / (zoom.to - zoom.from);
  const isGap = (column: number): boolean =>
    perNumber >= 3 && numberAt(column, zoom, width) !== numberAt(column + 1, zoom, width);
  const lies = liesByColumn(clues, zoom, width);
  const bar = range(barRows).map((row) => {
    const fromFloor = barRows - 1 - row;
    const cells = lies.map((needed, column) => {
      if (isGap(column)) return ' ';
      if (needed === 0) return '█';
      if (needed <= clues.lies) return fromFloor < barRows / 2 ? '▒' : ' ';
      return fromFloor === 0 ? '·' : ' ';
    });
    return cells.join('').replace(/█[█ ]*|▒[▒ ]*|·[· ]*/g, (run) => {
      return (run[0] === '█' ? theme.accent : run[0] === '▒' ? theme.text('orange') : theme.muted)(run);
    });
  });
  const placed = (labels: readonly Label[]): string =>
    labelLine(
      width,
      labels
        .map((label) => ({ ...label, at: columnOf(label.at - (perNumber >= 3 ? 0.5 / perNumber : 0), zoom, width) }))
        .filter(({ at }) => at >= 0 && at < width),
    );
  const step = [1, 2, 5, 10].find((each) => each * perNumber >= 4) ?? 20;
  const scale = range(Math.floor(clues.highest / step) + 1).map((index) => {
    const isLeft = liesNeeded(index * step, clues) <= clues.lies;
    return { at: index * step, text: String(index * step), paint: isLeft ? undefined : theme.muted };
  });
  return [placed(marks), ...[...bar, placed(scale)].map((line) => spot('line', line))];
}
