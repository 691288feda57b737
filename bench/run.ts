// Prints the tables behind docs/performance.md. Name some parts to run only those: npm run bench -- menu commands
import os from 'node:os';
import { removeTemporaryFolders } from '../test/support/program.ts';
import { benchCheck } from './check.ts';
import { benchDecoding } from './colors.ts';
import { benchAwkwardPasswords, benchCommands, benchScaling } from './commands.ts';
import { benchHeldAndIdle, benchMenu } from './menu.ts';
import { benchPrinting } from './printing.ts';
import { benchDealing, benchExperts, benchSolving, benchWaits } from './puzzles.ts';
import { benchBoards, benchOpening, benchScreens } from './screens.ts';
import { benchHints, benchSolver } from './solver.ts';
import { benchTrain } from './train.ts';

const PARTS: Record<string, () => unknown> = {
  hints: benchHints,
  menu: benchMenu,
  boards: benchBoards,
  screens: benchScreens,
  opening: benchOpening,
  held: benchHeldAndIdle,
  commands: benchCommands,
  scaling: benchScaling,
  decoding: benchDecoding,
  awkward: benchAwkwardPasswords,
  check: benchCheck,
  solver: benchSolver,
  dealing: benchDealing,
  experts: benchExperts,
  waits: benchWaits,
  solving: benchSolving,
  printing: benchPrinting,
  train: benchTrain,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);

console.log(`Node ${process.version}, ${os.type()} ${os.arch()}, ${os.availableParallelism()} cores`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]?.();
removeTemporaryFolders();
