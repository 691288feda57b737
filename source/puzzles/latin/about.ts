import type { Theme } from '../../ui/theme.ts';

/** How the board is played, for each game's help. */
export const PLAYING = [
  'Type a digit to enter it, and again to take it out. On a given, it only lights that digit across the board. With the pencil on, digits are small marks. A mark goes by itself when an entry rules it out. If you take one from a cell that shows all its options, hints count that digit as ruled out.',
  'With a mouse, click a cell and then a digit beside the board, where each shows how many are left. A right click on a digit pencils it.',
  'Drag over cells, or hold Shift with the arrows, to mark them together. With the digit first, pick a digit and then click the cells that take it. Colors are your own notes, and are never wrong.',
];

export const COMBINATIONS = 'The combinations that are left for the cage under the cursor stand beside the board.';

/** Colors a sketch of cages. A digit between spaces is an entry, and any other number a cage's label. */
export function cagedPreview(sketch: readonly string[], theme: Theme): string[] {
  return sketch.map((line) =>
    line.replace(/( \d(?= ))|(\d+[+−×÷]?)|([│─┆·┼┐┴┤]+)|[^\d │─]/g, (text, digit, label, inner) =>
      digit ? theme.bold(text) : label ? theme.text('gold')(text) : inner ? theme.muted(text) : theme.accent(text),
    ),
  );
}
