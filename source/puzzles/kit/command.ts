import type { Answer, Command, CommandContext, Parameter, Values } from '../../core/command.ts';
import { randomFor } from '../../core/random.ts';
import { attempt, Refusal } from '../../core/refusal.ts';
import { seriesOf } from '../../core/series.ts';
import { readSetup } from '../../core/setup.ts';
import { wholeFile } from '../../core/text.ts';
import { withTechnique } from '../../core/training.ts';
import { readInRange } from '../../core/whole-number.ts';
import { counted, sentences } from '../../core/words.ts';
import { finish } from '../../core/work.ts';
import { withOpeningMarks } from './editing.ts';
import { explain, gradingIn, type Logic } from './explain.ts';
import { marksOf, puzzlesIn, readFound } from './files/found.ts';
import { printedSteps } from './links.ts';
import { startState, statusOf, wrongSites } from './positions.ts';
import type { Finder, Found, Grid, Kind, Reasoner } from './puzzle.ts';
import { logicRules } from './rules.ts';
import { dealAsked } from './train/supply.ts';
import { clashIn, solutionRows } from './wording.ts';

const MOST_GENERATED = 100_000;
/** A rare technique has only its stored examples, and each try at it is slow. */
const MOST_REPEATS_NEEDING = 60;
const PLAYING = ['daily', 'drill', 'open', 'puzzle'];

function* generate<Clues extends Grid>(
  logic: Logic<Clues>,
  values: Values,
  { json }: CommandContext,
): Generator<Answer> {
  const count = readInRange(values.generate ?? '', 'The number of puzzles', 1, MOST_GENERATED);
  const { kind, reasoner } = logic;
  const setup = readSetup(logicRules(kind), withTechnique(kind, reasoner.techniques, values));
  const { level, options } = setup;
  const mostRepeats = options.technique ? MOST_REPEATS_NEEDING : undefined;
  const series = seriesOf({ ...setup, mostRepeats }, count, (seed) => {
    const dealt = finish(dealAsked(logic, level, randomFor(kind.name, seed, 'deal', 0), options, seed));
    return { ...dealt, text: kind.write(dealt.clues) };
  });
  for (const { text, clues, solution, seed, hardest } of series)
    yield {
      text,
      json: json ? { puzzle: text, solution: solutionRows(kind, clues, solution), level, seed, hardest } : undefined,
    };
}

function solved<Clues extends Grid>(logic: Logic<Clues>, found: Found<Clues>): Answer {
  const { kind, reasoner } = logic;
  const clues = readFound(found);
  const marks = marksOf(kind, clues, found);
  const searched = attempt(() => finish(reasoner.search(clues)));
  if (searched.error !== undefined) throw new Refusal(`Line ${found.line}: ${searched.error}`);
  const [puzzle, solutions, [first]] = [kind.write(clues), searched.value.length, searched.value];
  // Without a solution every step would hold, and none would mean anything.
  const explanation = first && finish(explain(logic, startState(kind, clues, first)));
  const marked =
    first && marks && solutions === 1 ? withOpeningMarks(kind, startState(kind, clues, first), marks) : undefined;
  const isResumed = marked !== undefined && wrongSites(marked).length === 0;
  const told = isResumed ? finish(explain(logic, marked)) : explanation;
  const { lines, objects: steps } = printedSteps(kind, clues, told?.steps ?? []);
  const explained = solutions === 1 && told !== undefined && statusOf(kind, told.state) === 'won';
  const solution = first && solutions === 1 ? solutionRows(kind, clues, first) : null;
  const { level = null, hardest = null } = explanation && solution ? gradingIn(logic, explanation) : {};
  const verdict = solution
    ? `One solution; ${level}. ${counted(steps.length, 'step')}${explained ? '' : ', which do not finish it'}.`
    : first
      ? `More than one solution. ${counted(steps.length, 'step holds', 'steps hold')} in all of them.`
      : sentences('No solution.', clashIn(kind, clues));
  const start = isResumed ? 'They go on from its marks.' : 'Its marks have a mistake, so they start from the clues.';
  const cut = told?.isCutShort && 'Looking for more steps would take too long.';
  return {
    text: [
      `Line ${found.line}: ${puzzle}`,
      sentences(verdict, !solution && found.doubt, marked && start, cut),
      ...(solution ?? []),
      ...lines,
      '',
    ].join('\n'),
    json: {
      puzzle,
      ...(isResumed && { marks }),
      line: found.line,
      solutions,
      solution,
      level,
      hardest,
      explained,
      ...(cut && { cutShort: true }),
      steps,
    },
  };
}

function* solve<Clues extends Grid>(logic: Logic<Clues>, finder: Finder<Clues>, text: string): Generator<Answer> {
  for (const found of puzzlesIn(logic.kind, finder, text)) {
    const { value, error } = attempt(() => solved(logic, found));
    yield value ?? { text: error, refused: true };
  }
}

export function logicCommand<Clues extends Grid>(
  kind: Kind<Clues>,
  loadReasoner: () => Promise<Reasoner<Clues>>,
): Command {
  const generating: Parameter = {
    name: 'generate',
    kind: 'option',
    placeholder: 'n',
    answers: true,
    excludes: PLAYING,
    help: 'print n different puzzles, one a line',
  };
  const solving: Parameter = {
    name: 'solve',
    kind: 'option',
    placeholder: 'file',
    file: true,
    answers: true,
    excludes: ['generate', 'level', 'seed', ...(logicRules(kind).options ?? []).map(({ name }) => name), ...PLAYING],
    help: 'print the solution and the steps of each puzzle in a file; - is standard input',
  };
  return {
    parameters: kind.finder ? [generating, solving] : [generating],
    async *run(values, context) {
      const logic = { kind, reasoner: await loadReasoner() };
      if (values.solve === undefined || !kind.finder) yield* generate(logic, values, context);
      else yield* solve(logic, await kind.finder(), await wholeFile(context.read(values.solve)));
    },
  };
}
