// Many kinds find some fault in any grid. A refusal names only one whose grids look like it.

/** A game ID, an address, or a whole puzzle on a line. */
const NO_GRID = /\dx\d+\w*:\S|:\/\/|[\w./]{30}/;
const FEWEST_LINES = 3;

function amongBlanks(symbol: string): (text: string) => boolean {
  const beside = new RegExp(`[.·_,-] ?${symbol}(?!\\p{Ll})|${symbol} ?[.·_,-]`, 'gu');
  return (text) => (text.match(beside) ?? []).length > 1;
}

const isNever = (): boolean => false;

/** For the kinds that read bare grids. Those of plain numbers look alike. */
const HALLMARKS: Readonly<Record<string, (text: string) => boolean>> = {
  sudoku: (text) => new Set(text.match(/[1-9]/g)).size > 6 && /[.0_?-]|[,|\t] *[,|\t]|\d\d +\d\d/.test(text),
  stars: (text) => (text.match(/^[\s|]*(?:[A-Z][ ,|]*){4,}$/gm) ?? []).length >= FEWEST_LINES,
  suns: amongBlanks('[SM☀◖☾]'),
  lights: amongBlanks('#'),
  tents: amongBlanks('T'),
  pearls: amongBlanks('[BW●○]'),
  ...Object.fromEntries(['towers', 'hitori', 'loop', 'bridges', 'trail', 'shikaku'].map((name) => [name, isNever])),
};

export function mayBeMeantAs(kind: string, text: string): boolean {
  const start = text.slice(0, 4000).trim();
  const isGrid = start.split(/\s*\n/).length >= FEWEST_LINES && !NO_GRID.test(start);
  return !isGrid || (HALLMARKS[kind]?.(start) ?? true);
}
