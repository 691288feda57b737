// Prints a level's nonogram pictures, each as it is solved and as it is revealed: contact-sheet.ts LEVEL
import { countAt, drawingAt } from '../build/pictures/gallery.ts';
import { chunks, range } from '../source/core/lists.ts';
import { USUAL_SETTINGS } from '../source/core/records.ts';
import { has, inkOf, pictureOf } from '../source/puzzles/nonogram/pictures/drawing.ts';
import { createTheme } from '../source/ui/theme.ts';

const [level = 'hard'] = process.argv.slice(2);
const theme = createTheme(USUAL_SETTINGS, 8, 'teal');
const WIDTH = 34;

function cardOf(index: number): string[] {
  const drawing = drawingAt(level, index);
  const [ink, { name, backdrop, hues }, side] = [inkOf(drawing), pictureOf(drawing), drawing.shape.length];
  const views = [(cell: number) => (has(ink, cell) ? 'coal' : 'snow'), (cell: number) => hues[cell] ?? backdrop];
  const lines = range(Math.ceil(side / 2)).map((line) =>
    views.map((hueAt) =>
      range(side, 2 * line * side)
        .map((cell) => theme.pixel(hueAt(cell), cell + side < side * side ? hueAt(cell + side) : undefined))
        .join(''),
    ),
  );
  return [...lines.map((pair) => pair.join(' ') + ' '.repeat(WIDTH - 2 * side - 1)), name.padEnd(WIDTH), ''];
}

for (const cards of chunks(range(countAt(level)).map(cardOf), Math.floor((process.stdout.columns ?? 140) / WIDTH)))
  console.log(cards[0]?.map((_, line) => cards.map((card) => card[line]).join('')).join('\n'));
