import * as v from 'valibot';
import type { Rules } from '../../core/game.ts';
import { itemAt } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { textSchema } from '../../core/text-schema.ts';
import { TECHNIQUE } from '../../core/training.ts';
import { BOARD_MOVES } from '../../core/trials.ts';
import { narrowed } from '../../core/whole-number.ts';
import { HUES } from '../../ui/palettes.ts';
import { readAloud } from './aloud.ts';
import { boxEdits, markingsOf } from './boxes.ts';
import { changesColor } from './colors.ts';
import { editsFor, withOpeningMarks } from './editing.ts';
import { hasPencil, isEntry } from './marks.ts';
import { writeEdits } from './moves.ts';
import { notationOf } from './notation.ts';
import { haveSameMarks, startState, statusOf, withEdits, wrongSites } from './positions.ts';
import { type Edit, type Grid, type Kind, type LogicState, type Picture, UNDECIDED, YES } from './puzzle.ts';
import { checkpointsOf, isUntouched, uncoveredOnlyIn, withBoardMove } from './trials.ts';
import { describe, gridRows, mistakeWords, moveHelp, pictureWords, solutionRows } from './wording.ts';

/** `solution` has one digit for each site. */
export interface LogicPuzzle {
  text: string;
  solution: string;
  /** Moves that are on the board from the start. */
  marks?: string;
  picture?: Picture;
}

export type LogicRules<Clues extends Grid> = Rules<LogicPuzzle, LogicState<Clues>, string>;

const hueSchema = v.picklist(HUES);
const puzzleSchema = v.object({
  text: v.string(),
  solution: v.pipe(v.string(), v.digits()),
  marks: v.optional(v.string()),
  picture: v.optional(v.object({ name: textSchema(100), backdrop: hueSchema, hues: v.array(v.nullish(hueSchema)) })),
});

function requireChange<Clues extends Grid>(kind: Kind<Clues>, before: LogicState, after: LogicState): void {
  const { site, verb, value } = itemAt(after.last, 0);
  const name = notationOf(kind).namesOf(before.clues, [site]);
  const isOneCell = after.last.length === 1;
  const isPenciling = hasPencil(kind) && verb !== 'mark' && (verb !== 'color' || value !== 0);
  if (isOneCell && isPenciling && before.marks[site] !== UNDECIDED) {
    throw new Refusal(`${name} holds a digit. Clear it first.`, 'not-allowed');
  }
  const isColoring = after.last.some((edit) => changesColor(before.colors, edit));
  if (!isColoring && haveSameMarks(before, after)) {
    throw new Refusal(`That changes nothing${isOneCell ? ` in ${name}` : ''}.`, 'repeated');
  }
}

/** A screen reader makes nothing of rows of dots, so the marks that matter are named. */
function solvingMove<Clues extends Grid>(kind: Kind<Clues>, { clues, solution }: LogicState<Clues>): string {
  const sites = [...solution.keys()].filter((site) => solution[site]);
  const edits = markingsOf(kind, { clues, marks: solution }, sites).flatMap(({ site, box }): Edit[] =>
    box ? boxEdits(clues, box) : [{ site, verb: 'mark', value: solution[site] as number }],
  );
  return writeEdits(
    kind,
    clues,
    edits.filter(({ site, value }) => (kind.uncovering ? value === YES : isEntry(kind, clues, site, value))),
  );
}

export function logicRules<Clues extends Grid>(kind: Kind<Clues>): LogicRules<Clues> {
  const { finder } = kind;
  const solutionOf = ({ clues, solution }: LogicState<Clues>): string[] => solutionRows(kind, clues, solution);
  return {
    name: kind.name,
    levels: kind.levels,
    usualLevel: itemAt(kind.levels, 0).name,
    options: [...(kind.options ?? []), TECHNIQUE],
    lacks: kind.lacks,
    optionsOf: ({ text }) => kind.optionsOf?.(kind.read(text)) ?? {},
    puzzleSchema,
    moveSchema: v.string(),

    start({ text, solution, marks, picture }) {
      const clues = kind.read(text);
      if (solution.length !== notationOf(kind).sitesIn(clues))
        throw new Refusal('The solution does not fit the puzzle.');
      return { ...withOpeningMarks(kind, startState(kind, clues, Uint8Array.from(solution, Number)), marks), picture };
    },
    read(text, state) {
      const typed = narrowed(text).trim().toLowerCase();
      if (typed === 'restart' && isUntouched(kind, state)) throw new Refusal('The board is clean already.', 'repeated');
      if (BOARD_MOVES.some((move) => move === typed)) return typed;
      const edits = kind.shorthand?.editsOf(state, typed) ?? editsFor(kind, state, text);
      requireChange(kind, state, withEdits(kind, state, edits));
      return writeEdits(kind, state.clues, edits);
    },
    reduce(state, move) {
      const boardMove = BOARD_MOVES.find((each) => each === move);
      return boardMove ? withBoardMove(kind, state, boardMove) : withEdits(kind, state, editsFor(kind, state, move));
    },
    status: (state) => statusOf(kind, state),

    describe: (state) => describe(kind, state),
    moveHelp: () => moveHelp(kind),
    terms: ({ clues }) => ({ rows: clues.rows, columns: clues.columns }),
    facts: (state, over) => ({
      puzzle: over || !kind.uncovering ? kind.write(state.clues) : undefined,
      grid: gridRows(kind, state),
      checkpoints: checkpointsOf(state).length || undefined,
      solution: over ? solutionOf(state) : undefined,
      picture: over ? state.picture?.name : undefined,
    }),
    answer: (state) =>
      hasPencil(kind)
        ? `The solution, row by row: ${solutionOf(state).join(' / ')}`
        : `The solution: ${solvingMove(kind, state)}.`,
    answerCaption: pictureWords,
    ask: (text, state) => readAloud(kind, state, text),
    mistakesIn: wrongSites,
    // In Mines, showing wrong flags at once would let a player test every cell for a mine.
    mistakeWords: kind.uncovering ? undefined : (state) => mistakeWords(kind, state),
    checkpointOf: ({ checkpoint }) => checkpoint,
    unranks: (before, after) => uncoveredOnlyIn(kind, before, after).length > 0,
    undo: () => (kind.uncovering ? 'unranks' : 'free'),
    share: finder && (({ clues }) => ({ board: kind.write(clues) })),
    writtenOut:
      finder && (async (state) => (await import('./files/writing.ts')).writtenOut(kind, await finder(), state)),
    ownReader:
      finder &&
      (async () => {
        const [{ ownPuzzle }, loaded] = await Promise.all([import('./files/found.ts'), finder()]);
        return (text, number = 1) => ownPuzzle(kind, loaded, text, number);
      }),
  };
}
