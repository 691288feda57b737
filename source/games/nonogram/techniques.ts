import type { Technique } from '../../logic/puzzle.ts';
import * as rules from './line-rules.ts';

export interface LineTechnique extends Technique {
  rule: rules.LineRule;
}

/** Simplest first. The last finds all that one line can tell. */
export const LINE_TECHNIQUES: readonly LineTechnique[] = [
  {
    name: 'full line',
    level: 'easy',
    rule: rules.fullLine,
    lesson: 'Add up the runs, and one gap between each two. If that is all the room there is, they fit only one way.',
    example: '',
  },
  {
    name: 'finished line',
    level: 'easy',
    rule: rules.finishedLine,
    lesson: 'Once a line has all of its runs, the rest of it is empty. Cross it out: the crosses help other lines.',
    example: '',
  },
  {
    name: 'overlap',
    level: 'easy',
    rule: rules.overlap,
    lesson:
      'Slide a long run as far as it goes one way, then the other. The cells that it covers both times are filled.',
    example: '',
  },
  {
    name: 'edge',
    level: 'easy',
    rule: rules.edge,
    lesson:
      'A filled cell at or near the end of a line belongs to the run at that end. Count the run out from the edge.',
    example: '',
  },
  {
    name: 'complete run',
    level: 'normal',
    rule: rules.completeRun,
    lesson: 'A block as long as the longest run cannot grow. The cell at each end of it is empty.',
    example: '',
  },
  {
    name: 'small gap',
    level: 'normal',
    rule: rules.smallGap,
    lesson: 'A gap between crosses that is too small for any run that could go there stays empty.',
    example: '',
  },
  {
    name: 'out of reach',
    level: 'normal',
    rule: rules.outOfReach,
    lesson: 'A run that holds a filled cell can stretch only so far from it. Cells that no run can reach are empty.',
    example: '',
  },
  {
    name: 'join',
    level: 'normal',
    rule: rules.join,
    lesson: 'With one run left, all the filled cells belong to it. Fill the cells between them.',
    example: '',
  },
  {
    name: 'split',
    level: 'hard',
    rule: rules.split,
    lesson: 'If filling the one cell between two blocks would make a run that is too long, that cell is empty.',
    example: '',
  },
  {
    name: 'squeeze',
    level: 'hard',
    rule: rules.squeeze,
    lesson:
      'Pack the runs toward one end, stepping over crosses and covering every filled cell. Do the same toward the ' +
      'other end. Where a run overlaps itself, it is filled.',
    example: '',
  },
  {
    name: 'all placements',
    level: 'hard',
    rule: rules.allPlacements,
    lesson: 'List every way that the runs can lie among the marks. A cell that is the same in all of them is decided.',
    example: '',
  },
];

export const SUPPOSE: Technique = {
  name: 'suppose',
  level: 'expert',
  lesson:
    'When no single line tells more, suppose that a cell is filled, or empty, and follow the lines that cross it. ' +
    'If one of them can no longer fit its runs, the cell is the opposite.',
  example: '',
};
