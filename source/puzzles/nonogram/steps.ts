// The line techniques as rules of the engine.
//
// A step is worded on a copy of its line from which every mark is taken that the pattern can do without, so the marks
// that it cites and those that it speaks of are the same. Lines change little from one hint to the next, so what was
// found in a line with certain marks is remembered.
import { range } from '../../core/lists.ts';
import { remembered } from '../../core/remembered.ts';
import { EITHER, type Entry, type Explain, type Options, type Rule, type Why } from '../../engine/model.ts';
import { spaceOf } from '../../engine/space.ts';
import { asSentence } from '../kit/wording.ts';
import { type Clues, lineAt } from './clues.ts';
import { finishedLine, type LineRule, type Reason } from './line-rules.ts';
import { brokenLine, linesOf } from './model.ts';
import { Placements } from './placements.ts';
import { Strip } from './strip.ts';
import { LINE_TECHNIQUES, type LineTechnique } from './techniques.ts';
import { Wording } from './wording.ts';

const MOST_REMEMBERED = 20_000;
/** Sentences of no more words than this stay in one link, which leaves room for the conclusion. */
const LONGEST_LINK = 28;

const strip = new Strip();
const placements = new Placements(strip);

interface LineStep {
  entries: readonly Entry[];
  why?: Why;
  pattern: LineRule;
  places: readonly number[];
}

/** What is known of a line with certain marks. `steps` are by technique, and there are none if it tells nothing. */
interface Reading {
  options: readonly number[];
  fits: boolean;
  steps?: LineStep[][];
}

function stepsIn(strip: Strip, { patterns }: LineTechnique): LineStep[] {
  const steps: LineStep[] = [];
  strip.trim();
  for (const pattern of patterns) {
    // Once every run is finished, only `finishedLine` applies: the other patterns each need an unfinished run.
    if (strip.firstRun > strip.lastRun && pattern !== finishedLine) continue;
    for (let before = strip.decidedCount; pattern(strip, placements); before = strip.decidedCount) {
      const places = [...strip.decided.slice(before, strip.decidedCount).sort()];
      const entries = places.map((place) => ({ site: strip.cellAt(place), value: strip.verdicts[place] as number }));
      steps.push({ entries, pattern, places });
    }
  }
  return steps;
}

/** Words a step of the line that is loaded. */
function whyOf(clues: Clues, { nudge }: LineTechnique, { pattern, places }: LineStep): Why {
  const reasonNow = (): Reason | undefined => {
    const reason = strip.seek(places).trim() ? pattern(strip, placements) : undefined;
    return strip.decidedCount === places.length ? reason : undefined;
  };
  const distance = (place: number): number => Math.abs(place - (places[0] as number));
  strip.pare(
    strip.marked().sort((one, other) => distance(other) - distance(one)),
    () => reasonNow() !== undefined,
  );
  const facts = strip.marked().map((place) => strip.cellAt(place));
  const say = new Wording(clues, strip);
  const clauses = (reasonNow() as Reason)(say);
  const [whole, lines] = [clauses.map(asSentence).join(' ').slice(0, -1), [lineAt(clues, strip.number)]];
  const isLong = whole.split(' ').length > LONGEST_LINK;
  return {
    lead: isLong ? clauses.slice(0, -1).map((because) => ({ because, lines })) : undefined,
    because: isLong ? (clauses.at(-1) as string) : whole,
    so: say.so,
    facts,
    lines,
    nudge: nudge(say.line),
    area: linesOf(spaceOf(clues))[strip.number],
  };
}

export function lineRules(clues: Clues): Rule[] {
  const parts = linesOf(spaceOf(clues));
  // This reads the line that is loaded in `strip`. The key only names that line and its marks, for the cache.
  const readingFor = remembered((_key: string): Reading => {
    const fits = placements.trace();
    const options = range(strip.length).map((place) => strip.marks[place] || EITHER);
    return { options, fits, steps: fits && placements.firstAgreed() >= 0 ? [] : undefined };
  }, MOST_REMEMBERED);
  const latest: Reading[] = [];
  function readingOf(number: number, options: Options): Reading {
    const [cells, seen] = [parts[number] as number[], latest[number]?.options ?? []];
    let place = 0;
    while (place < seen.length && seen[place] === options[cells[place] as number]) place++;
    if (place < cells.length) latest[number] = readingFor(strip.load(clues, options, number).key());
    return latest[number] as Reading;
  }
  function explaining(technique: LineTechnique, step: LineStep, options: Options, number: number): Explain {
    return () => {
      if (!step.why) strip.load(clues, options, number);
      step.why ??= whyOf(clues, technique, step);
      return step.why;
    };
  }
  return LINE_TECHNIQUES.map((technique, rank) => ({
    technique: technique.name,
    parts,
    look(number, options, found) {
      const { fits, steps } = readingOf(number, options);
      if (!fits) found.broken(brokenLine(clues, options, number));
      if (!steps) return;
      steps[rank] ??= stepsIn(strip.load(clues, options, number), technique);
      for (const step of steps[rank]) {
        for (const { site, value } of step.entries) found.enter(site, value);
        found.step(explaining(technique, step, options, number));
      }
    },
  }));
}
