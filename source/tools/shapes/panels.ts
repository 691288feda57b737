import { itemAt, windowStart } from '../../core/lists.ts';
import { unbroken } from '../../core/words.ts';
import { tabs } from '../../ui/art/tabs.ts';
import { wrapped } from '../../ui/measure.ts';
import { spot } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';
import type { Cell, View } from './canvas.ts';
import { conditionOf, type Drawing, explainCell, SHAPE_NAMES } from './drawing.ts';
import { LANGUAGE_NAMES, LANGUAGES, type LanguageName } from './snippets.ts';
import { describeView } from './view.ts';

export const SIDEBAR = 20;

/** Where the list is cut, its end row counts the shapes that are out of view. */
export function shapeList(theme: Theme, chosen: string, rows: number): string[] {
  const first = windowStart(SHAPE_NAMES.length, rows, (SHAPE_NAMES as string[]).indexOf(chosen));
  const last = first + rows - 1;
  return SHAPE_NAMES.map((name, index) => {
    const beyond = index === first ? first : index === last ? SHAPE_NAMES.length - 1 - last : 0;
    if (beyond > 0 && name !== chosen)
      return spot('shape', theme.muted(`  ${index === first ? '↑' : '↓'} ${beyond + 1} more`), index);
    const label = name.padEnd(SIDEBAR - 2);
    return spot('shape', name === chosen ? theme.badge(theme.hue)(`• ${label}`) : `  ${label}`, index);
  }).slice(first, first + rows);
}

/** The condition with what its letters stand for, the tidiest wrapping first. */
function wholeConditions(drawing: Drawing, width: number): string[][] {
  const locals = Object.entries(drawing.shape.locals ?? {}).map(([name, value]) => `${name} = ${value}`);
  return [locals.map(unbroken), locals].map((each) =>
    wrapped(`if ${conditionOf(drawing)}${each.length > 0 ? `, where ${each.join(', ')}` : ''}`, width),
  );
}

/** Enough for the condition and for a step, which is about as long. */
export function ruleRows(drawing: Drawing, width: number): number {
  return 2 * itemAt(wholeConditions(drawing, width), 0).length;
}

/** The condition, and under it the loops' bounds or the step at hand. The step keeps its rows if there are too few. */
export function ruleLines(
  theme: Theme,
  drawing: Drawing,
  view: View,
  cursor: Cell | undefined,
  width: number,
  rows: number,
): string[] {
  const detail = cursor
    ? `${theme.bold(`row ${cursor.row}, col ${cursor.column}:`)} ${explainCell(drawing, cursor.row, cursor.column)}`
    : theme.muted(describeView(drawing, view));
  const fitted = (text: string, most: number): string[] => (most > 0 ? wrapped(text, width, most).filter(Boolean) : []);
  const details = fitted(detail, rows);
  const free = rows - details.length;
  const whole = wholeConditions(drawing, width).find(({ length }) => length <= free);
  return [...(whole ?? fitted(`if ${conditionOf(drawing)}`, free)).map(theme.strong), ...details];
}

export function languageTabs(theme: Theme, language: LanguageName): string {
  const titles = LANGUAGE_NAMES.map((name) => LANGUAGES[name].title);
  return tabs(theme, 'language', titles, LANGUAGE_NAMES.indexOf(language));
}

export function snippetLines(theme: Theme, snippet: readonly string[], width: number): string[] {
  return snippet.flatMap((line) => {
    const indent = ' '.repeat(line.length - line.trimStart().length);
    const code = line.trimStart().replace(/^(?:for|if|else)\b/, theme.strong);
    return wrapped(code, width - indent.length).map((part) => indent + part);
  });
}
