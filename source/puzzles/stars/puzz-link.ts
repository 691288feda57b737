// The number of stars and a slash, then one bit for each inner edge: whether it is a border.
import { Refusal } from '../../core/refusal.ts';
import { counted } from '../../core/words.ts';
import { everyCell, type Grid } from '../../engine/grid.ts';
import { neighborPairs, type PuzzLink, writePacked } from '../kit/files/pzpr.ts';
import { LARGEST, type Regions } from './text.ts';

/** Each cell's region, numbered as they come. */
function regionsOf(grid: Grid, joined: readonly (readonly number[])[]): number[] {
  let firsts = everyCell(grid);
  for (const pair of joined) {
    const [low, high] = pair.map((cell) => firsts[cell] as number).sort((one, other) => one - other);
    firsts = firsts.map((first) => (first === high ? (low as number) : first));
  }
  const regions = [...new Set(firsts)];
  return firsts.map((first) => regions.indexOf(first));
}

export const puzzLink: PuzzLink<Regions> = {
  types: ['starbattle'],
  sides: [4, LARGEST],
  isSquare: true,
  read(data, grid) {
    const [stars = 0] = data.values(1, /\d{1,3}\//, (token) => Number.parseInt(token, 10));
    if (stars === 0) throw new Refusal('The address asks for no stars.');
    const joined = neighborPairs(grid).flatMap((pairs) => {
      const borders = data.packed(pairs.length, 2, 5);
      return pairs.filter((_, at) => !borders[at]);
    });
    const regionOf = regionsOf(grid, joined);
    const count = new Set(regionOf).size;
    if (count !== grid.rows)
      throw new Refusal(`A grid of ${grid.rows} rows needs as many regions, but this has ${counted(count, 'region')}.`);
    return {
      ...grid,
      stars,
      regionOf,
      letters: String.fromCharCode(...new Set(regionOf.map((region) => 65 + region))),
    };
  },
  write(clues) {
    const isJoined = ([one, other]: [number, number]): boolean => clues.regionOf[one] === clues.regionOf[other];
    const halves = neighborPairs(clues);
    // Borders cannot tell that two separate pieces are one region.
    if (new Set(regionsOf(clues, halves.flat().filter(isJoined))).size !== clues.rows) return undefined;
    return `${clues.stars}/${halves
      .map((pairs) =>
        writePacked(
          pairs.map((pair) => Number(!isJoined(pair))),
          2,
          5,
        ),
      )
      .join('')}`;
  },
};
