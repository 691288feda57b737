// The ways in which people write a square grid of cells, where a dot is a blank.
export const numbers = (row) => row.map((_, index) => String(index + 1));
const letters = (row) => row.map((_, index) => 'ABCDEFGHJKLMNOP'[index]);
const emptied = (grid) => grid.map((row) => row.map((cell) => cell.replace('.', '')));
const labeled = (grid, down, across, corner = '') => [
  [corner, ...across(grid)],
  ...grid.map((row, index) => [down(grid)[index], ...row]),
];
export const joined = (grid, between) => grid.map((row) => row.join(between));
const barred = (grid) => grid.map((row) => `| ${row.map((cell) => cell || ' ').join(' | ')} |`);
export const csv = (grid) => joined(emptied(grid), ',');
export const dashed = (lines) => lines.map((line) => line.replaceAll('.', '-'));
export const blankRow = (grid) => grid.map(() => '');

export const LAYOUTS = {
  'run together': (grid) => joined(grid, ''),
  'in threes between bars': (grid) => joined(grid, '').map((row) => `|${row.replace(/.../g, '$&|')}`),
  'as a variable': (grid) => `board = ${JSON.stringify(grid)}`.replaceAll('],', '],\n').split('\n'),
  'indented with tabs': (grid) => joined(grid, ' ').map((row) => `\t${row}`),
  'under column numbers': (grid) => joined([numbers(grid), ...grid], ' '),
  'under ruled column numbers': (grid) => [numbers(grid).join(' '), '---------', ...joined(grid, ' ')],
  'between column numbers': (grid) => joined([numbers(grid), ...grid, numbers(grid)], ' '),
  'with numbered rows and columns': (grid) => joined(labeled(grid, numbers, numbers), ' '),
  'with lettered rows': (grid) => joined(labeled(grid, letters, numbers), ' '),
  'with numbers on the right': (grid) => grid.map((row, index) => `${row.join(' ')} | ${index + 1}`),
  'with rows named r1': (grid) => grid.map((row, index) => `r${index + 1} ${row.join('')}`),
  'with rows named Row 1': (grid) => grid.map((row, index) => `Row ${index + 1}: ${row.join(' ')}`),
  'in a frame': (grid) => ['.-----.', ...joined(grid, ' ').map((row) => `| ${row} |`), "'-----'"],
  'with a box round each cell': (grid) =>
    emptied(grid).flatMap((row) => ['├───┼───┤', barred([row])[0].replaceAll('|', '│')]),
  'quoted in a mail': (grid) => ['> You wrote:', '>', ...joined(grid, ' ').map((row) => `> > ${row}`)],
  'in a fence': (grid) => ['```text', ...joined(grid, ' '), '```'],
  "in a forum's tags": (grid) => `[code]${joined(grid, ' ').join('\n')}[/code]`.split('\n'),
  'in brackets each': (grid) => grid.map((row) => row.map((cell) => `[${cell}]`).join('')),
  'numbered outside a frame': (grid) => grid.map((row, index) => `${index + 1} | ${row.join(' ')} | ${index + 1}`),
  'as nested lists': (grid) => JSON.stringify(grid).replaceAll('],', '],\n').split('\n'),
  'as a list of strings': (grid) => JSON.stringify(joined(grid, ''), undefined, 2).split('\n'),
  'as CSV': csv,
  'as CSV with a title row': (grid) => csv([blankRow(grid).with(0, '"Mine, today"'), blankRow(grid), ...grid]),
  'as CSV with a year for a title': (grid) => csv([blankRow(grid).with(0, '2027'), ...grid]),
  'as CSV with a note beside it': (grid) => csv(grid).map((row, index) => `${row},,${index ? '' : 'from the Times'}`),
  'with dashes for blanks': (grid) => dashed(joined(grid, ' ')),
  'with dashes for blanks and crossed rules': (grid) =>
    dashed(joined(grid, ''))
      .map((row) => row.replace(/...(?=.)/g, '$&|'))
      .toSpliced(3, 0, '---+---+---'),
  'as CSV with trailing commas': (grid) => csv(grid).map((row) => `${row},`),
  'as CSV with a margin': (grid) => csv([blankRow(grid), ...grid, blankRow(grid)].map((row) => ['', ...row, '', ''])),
  'as CSV with labels': (grid) => csv(labeled(grid, numbers, letters)),
  'as CSV with labels and a corner': (grid) => csv(labeled(grid, numbers, numbers, 'row')),
  'as CSV with labels from 0': (grid) => {
    const indexes = (row) => row.map((_, index) => String(index));
    return csv(labeled(grid, indexes, indexes));
  },
  'quoted, with semicolons': (grid) => emptied(grid).map((row) => row.map((cell) => `"${cell}"`).join(';')),
  'as CSV with decimal points': (grid) => csv(grid).map((row) => row.replace(/\d/g, '$&.0')),
  'with tabs': (grid) => joined(emptied(grid), '\t'),
  'as a Markdown table': (grid) => barred([letters(grid), ...emptied(grid)]).toSpliced(1, 0, '|:-:|:-:|'),
  'as a Markdown table with no heading': (grid) => barred([blankRow(grid), ...emptied(grid)]).toSpliced(1, 0, '|---|'),
};
