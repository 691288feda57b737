// What forbids joining two pieces of trail: a loop, numbers out of order, or an end that comes too soon.
import { counted } from '../../core/words.ts';
import { strandsOf } from '../../engine/graph.ts';
import { EITHER, type Findings, NO, type Why, YES } from '../../engine/model.ts';
import { countOf, having } from '../../engine/rules/degree.ts';
import { NONE, type Survey } from './survey.ts';

/** Why two cells cannot be joined, with `between` cells on the way. `because` follows "would". */
type Clash = (survey: Survey, one: number, other: number, between: number) => (() => Why) | undefined;

const outOfOrder: Clash = (survey, one, other) => {
  const [first, second] = [survey.ties[one] as number, survey.ties[other] as number];
  if (first === NONE || second === NONE || Math.abs(first - second) <= 1) return undefined;
  return () => ({
    facts: [...survey.tieOf(one), ...survey.tieOf(other)],
    clues: [survey.stopOf(one), survey.stopOf(other)],
    because: `join ${Math.min(first, second) + 1} to ${Math.max(first, second) + 1} with no number between`,
  });
};

const closed: Clash = (survey, one, other) => {
  const piece = survey.pieceAt(one);
  return piece.ends.includes(other) ? () => ({ facts: piece.edges, because: 'close a loop' }) : undefined;
};

const tooSoon: Clash = (survey, one, other, between) => {
  const [ends, pieces] = [
    [survey.stops[0], survey.stops.at(-1)] as number[],
    [survey.pieceAt(one), survey.pieceAt(other)],
  ];
  const farEnds = pieces.map(({ ends: [first = 0, last = 0] }, at) => first + last - (at === 0 ? one : other));
  if (!ends.every((end) => farEnds.includes(end)) || pieces[0] === pieces[1]) return undefined;
  const facts = pieces.flatMap(({ edges }) => edges);
  const left = survey.graph.nodes.length - facts.length - 2 - between;
  return left > 0
    ? () => ({ facts, clues: ends, because: `finish the trail with ${counted(left, 'cell')} left out` })
    : undefined;
};

/** Crosses out each link that would make a clash. */
function crossOut(survey: Survey, found: Findings, clash: Clash, question: string): void {
  const { graph, options } = survey;
  for (const link of graph.edges) {
    if (options[link] !== EITHER) continue;
    const ends = graph.endsOf(link);
    const explain = clash(survey, ends[0], ends[1], 0);
    if (!explain) continue;
    found.enter(link, NO);
    found.step(() => {
      const why = explain();
      const nudge = `See which way from ${graph.nameOf(ends[0])} ${question}.`;
      return {
        ...why,
        because: `a line on ${graph.nameOf(link)} would ${why.because}`,
        so: 'it is crossed out',
        nudge,
        area: [ends[0]],
      };
    });
  }
}

export function keepOrder(survey: Survey, found: Findings): void {
  for (const { from, to, link } of survey.arrivals) {
    const explain = outOfOrder(survey, from, to, 0);
    if (!explain) continue;
    found.broken(() => {
      const why = explain();
      return { ...why, facts: [link, ...why.facts], because: why.because.replace('join', 'the trail joins') };
    });
  }
  crossOut(survey, found, outOfOrder, 'leads to the wrong number');
}

export function keepOpen(survey: Survey, found: Findings): void {
  for (const { edges, ends } of strandsOf(survey.graph, survey.options))
    if (ends.length === 0) found.broken(() => ({ facts: edges, because: 'the trail closes into a loop' }));
  crossOut(survey, found, closed, 'leads back to the same piece of trail');
}

export function keepGoing(survey: Survey, found: Findings): void {
  const [first, last] = [survey.stops[0], survey.stops.at(-1)] as [number, number];
  const { edges, ends } = survey.pieceAt(first);
  const left = survey.graph.nodes.length - edges.length - 1;
  if (ends.includes(last) && left > 0)
    found.broken(() => ({
      facts: edges,
      clues: [first, last],
      because: `the trail ends with ${counted(left, 'cell')} left out`,
    }));
  crossOut(survey, found, tooSoon, 'would finish the trail');
}

/** A cell takes two of its three ways, so if two of them clash it takes the third. */
export function takeThirdWay(survey: Survey, found: Findings): void {
  const { graph, options, stops, ties } = survey;
  for (const cell of graph.nodes) {
    const links = graph.edgesAt(cell);
    if (countOf(links, options, EITHER) !== 3 || countOf(links, options, YES) > 0) continue;
    if (cell === stops[0] || cell === stops.at(-1)) continue;
    const ways = having(links, options, EITHER);
    for (const third of ways) {
      const [one, other] = ways.filter((way) => way !== third).map((way) => graph.across(way, cell)) as [
        number,
        number,
      ];
      const explain =
        closed(survey, one, other, 1) ??
        (ties[cell] === NONE ? outOfOrder(survey, one, other, 1) : undefined) ??
        tooSoon(survey, one, other, 1);
      if (!explain) continue;
      found.enter(third, YES);
      found.step(() => {
        const { facts, clues = [], because } = explain();
        const [name, first, second] = [cell, one, other].map((each) => graph.nameOf(each));
        return {
          facts: [...facts, ...having(links, options, NO)],
          clues: [cell, ...clues],
          because: `the trail takes two of the three ways from ${name}. Those to ${first} and ${second} together would ${because}`,
          nudge: `See which two ways from ${name} cannot go together.`,
          area: [cell],
        };
      });
    }
  }
}
