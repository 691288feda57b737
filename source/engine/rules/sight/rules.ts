// What the numbers round a square of towers say: the patterns that are read off an empty grid, and then counting.
import { counted, countWord } from '../../../core/words.ts';
import { digitBit } from '../../bits.ts';
import { cellName, lineName } from '../../grid.ts';
import { type Findings, NO, type Options, type Rule, UNWRITTEN, type Why } from '../../model.ts';
import { counting, overOrUnder } from './counting.ts';
import { clueName } from './reasons.ts';
import { isPrinted, type Look, type Sight } from './sight.ts';

function byClues(sights: readonly Sight[], because: string, nudge: string): Why {
  const lines = sights.map(({ line }) => line);
  return { facts: sights.map(({ site }) => site), lines, because, nudge, area: sights[0]?.cells };
}

/** Enters a height that is still possible. One that is not is left for counting, which says why the clue is broken. */
function build(found: Findings, options: Options, cell: number, height: number): void {
  if ((options[cell] as number) & digitBit(height)) found.enter(cell, height);
}

const tallestFirst: Look = (sight, options, found) => {
  const { count, cells } = sight;
  if (count !== 1) return;
  build(found, options, cells[0] as number, cells.length);
  found.step(() =>
    byClues(
      [sight],
      `${clueName(sight)} means that the nearest tower hides all the others, as only the tallest can`,
      'Look at a clue of 1.',
    ),
  );
};

const staircase: Look = (sight, options, found) => {
  const { count, cells } = sight;
  if (count !== cells.length) return;
  for (const [place, cell] of cells.entries()) build(found, options, cell, place + 1);
  found.step(() =>
    byClues(
      [sight],
      `${clueName(sight)} sees every tower, and they must rise from 1 to ${count} for that`,
      `Look at a clue of ${count}.`,
    ),
  );
};

const facingClues: Look = (sight, options, found, facing) => {
  const { count, cells, line } = sight;
  const size = cells.length;
  if (!facing || facing.site < sight.site || !isPrinted(facing, options) || count + facing.count !== size + 1) return;
  build(found, options, cells[count - 1] as number, size);
  found.step(() => {
    const needs = `${counted(count - 1, 'tower')} before it from the ${line.side}, and ${facing.count - 1} from the ${facing.line.side}`;
    return byClues(
      [sight, facing],
      `nothing is seen behind the ${size}. For the ${count} and ${facing.count} of ${lineName(line)}, it needs at least ${needs}. That leaves it one place`,
      `Compare the clues at both ends of ${lineName(line)}.`,
    );
  });
};

/** A tower near the clue must leave enough taller ones to be seen behind it. */
const tooTall: Look = (sight, options, found) => {
  const { grid, count, cells } = sight;
  const size = cells.length;
  for (let place = 0; place < count - 1; place++) {
    const [cell, behind] = [cells[place] as number, count - 1 - place];
    if (!((options[cell] as number) & UNWRITTEN)) continue;
    const tallest = size - behind;
    found.ruleOut(cell, ((1 << size) - 1) & (-1 << tallest));
    found.step(() => {
      const name = cellName(grid, cell);
      const share = place === 0 ? `${name} is one of them` : `At most ${place + 1} are seen up to ${name}`;
      const taller = `${countWord(behind)} taller ${behind > 1 ? 'towers' : 'tower'} must stand behind it`;
      return byClues(
        [sight],
        `${clueName(sight)} sees ${count} towers. ${share}, and ${taller}. That makes it at most ${tallest}`,
        `Look at how tall the towers near ${clueName(sight)} can be.`,
      );
    });
  }
};

const PATTERNS = { 'tallest first': tallestFirst, staircase, 'facing clues': facingClues };
const COUNTS = { 'too few': counting('few', false), 'too many': counting('many', false) };
const OWN = { 'must be seen': counting('few', true), 'must be hidden': counting('many', true) };

function rulesOf(
  looks: Readonly<Record<string, Look>>,
  sights: readonly Sight[],
  partOf: (sight: Sight, facing?: Sight) => number[],
  { wakesOn, isQuick, onlyChecks }: Pick<Rule, 'wakesOn' | 'isQuick' | 'onlyChecks'> = {},
): Rule[] {
  const facings = sights.map((sight) =>
    sights.find(({ cells }) => cells[0] === sight.cells.at(-1) && cells.at(-1) === sight.cells[0]),
  );
  const parts = sights.map((sight, at) => partOf(sight, facings[at]));
  return Object.entries(looks).map(([technique, look]) => ({
    technique,
    parts,
    wakesOn,
    isQuick,
    onlyChecks,
    look(part, options, found) {
      const sight = sights[part] as Sight;
      if (isPrinted(sight, options)) look(sight, options, found, facings[part]);
    },
  }));
}

const BY_CLUES = { wakesOn: NO, isQuick: true };
const BY_WRITTEN = { wakesOn: UNWRITTEN | NO };
const wholeLine = ({ cells, site }: Sight): number[] => [...cells, site];

/** A model's rules for its clues. */
export function sightRules(sights: readonly Sight[]): Rule[] {
  return [
    ...rulesOf({ 'too tall': tooTall }, sights, ({ site }) => [site], BY_CLUES),
    ...rulesOf(OWN, sights, wholeLine),
    ...rulesOf({ 'must be hidden': overOrUnder }, sights, wholeLine, { ...BY_WRITTEN, onlyChecks: true }),
  ];
}

/** Simpler ways to some of what those find. */
export function sightTechniques(sights: readonly Sight[]): Rule[] {
  const clues = (sight: Sight, facing?: Sight): number[] => [sight.site, ...(facing ? [facing.site] : [])];
  return [...rulesOf(PATTERNS, sights, clues, BY_CLUES), ...rulesOf(COUNTS, sights, wholeLine, BY_WRITTEN)];
}
