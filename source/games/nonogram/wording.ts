import { range } from '../../core/lists.ts';
import { capitalized, listed } from '../../core/words.ts';
import { cellName, lineName } from '../../logic/cells.ts';
import { NO, YES } from '../../logic/puzzle.ts';
import { type Clues, lineAt } from './clues.ts';
import type { Direction, Strip } from './strip.ts';

export const MARK_WORDS: Readonly<Record<number, string>> = { [YES]: 'filled', [NO]: 'empty' };

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

/** Names the parts of a line, just after a technique has marked it. */
export class Wording {
  /** "row 4" and "Row 4". */
  readonly line: string;
  readonly Line: string;
  /** The places that the sentence has named as its evidence. */
  readonly evidence: number[] = [];

  constructor(
    private readonly clues: Clues,
    private readonly strip: Strip,
  ) {
    this.line = lineName(lineAt(clues, strip.number));
    this.Line = capitalized(this.line);
  }

  /** "r4c3", or "r4c3-r4c6". */
  span(one: number, other = one): string {
    const ends = new Set([Math.min(one, other), Math.max(one, other)]);
    return Array.from(ends, (place) => cellName(this.clues, this.strip.cellAt(place))).join('-');
  }

  /** The same, for cells that the reason rests on. */
  cite(one: number, other = one): string {
    this.evidence.push(...range(Math.abs(other - one) + 1, Math.min(one, other)));
    return this.span(one, other);
  }

  /** "r4c3-r4c6 are filled and r4c7 is empty". */
  outcome(): string {
    const { decided, decidedCount, marks } = this.strip;
    const places = Array.from(decided.subarray(0, decidedCount)).sort((one, other) => one - other);
    const clauses = [YES, NO].flatMap((mark) => {
      const marked = places.filter((place) => marks[place] === mark);
      const starts = marked.filter((place) => !marked.includes(place - 1));
      const ends = marked.filter((place) => !marked.includes(place + 1));
      const spans = starts.map((start, index) => this.span(start, ends[index]));
      return marked.length > 0
        ? [`${listed(spans, 'and')} ${marked.length > 1 ? 'are' : 'is'} ${MARK_WORDS[mark]}`]
        : [];
    });
    return clauses.join(', and ');
  }

  /** "the 3", or "the second 3" where the line has several. */
  run(index: number): string {
    const { runs } = this.strip;
    const twins = range(runs.length).filter((other) => runs[other] === runs[index]);
    if (twins.length === 1) return `the ${runs[index]}`;
    const ordinal = index === twins.at(-1) ? 'last' : ORDINALS[twins.indexOf(index)];
    return ordinal ? `the ${ordinal} ${runs[index]}` : `the ${runs[index]} that is run ${index + 1}`;
  }

  /** "Row 4 must fit 3 2 into its 10 cells", or what is left of both. */
  task(): string {
    const { runs, firstRun, lastRun, from, to, length } = this.strip;
    const left = runs.slice(firstRun, lastRun + 1);
    const cells = `${to - from + 1} ${to > from ? 'cells' : 'cell'}`;
    const room = to - from + 1 === length ? `its ${cells}` : `the ${cells} ${this.cite(from, to)}`;
    const verb = left.length < runs.length ? 'must still fit' : 'must fit';
    return `${this.Line} ${verb} ${left.length > 1 ? `the runs ${left.join(' ')}` : `a run of ${left[0]}`} into ${room}`;
  }

  /** "From the left, row 4's next run is 3". */
  nextRun(direction: Direction): string {
    const { number, runs, firstRun, lastRun } = this.strip;
    const sides = number < this.clues.rows ? ['left', 'right'] : ['top', 'bottom'];
    const isFirst = direction > 0 ? firstRun === 0 : lastRun === runs.length - 1;
    const which = isFirst ? 'first run' : 'first unfinished run';
    return `From the ${sides[direction > 0 ? 0 : 1]}, ${this.line}'s ${which} is ${this.strip.edgeRun(direction)}`;
  }

  /** "Row 4's longest run is 3", or the longest that is left. */
  extreme(adjective: string, length: number): string {
    const { runs, firstRun, lastRun, from, to } = this.strip;
    const where = lastRun - firstRun + 1 < runs.length ? ` left for ${this.span(from, to)}` : '';
    return `${this.Line}'s ${adjective} run${where} is ${length}`;
  }
}
