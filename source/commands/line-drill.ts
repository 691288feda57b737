import type { Listing } from '../catalog.ts';
import type { Values } from '../core/command.ts';
import { isOver, statusOf } from '../core/session.ts';
import { drawSeed, readSeed } from '../core/setup.ts';
import { type Drill, readTechnique } from '../core/training.ts';
import { finish } from '../core/work.ts';
import { begin } from '../play/beginning.ts';
import { loadCourse } from '../play/train/courses.ts';
import { drillGame, drillSetup } from '../play/train/drill-game.ts';
import type { Console } from './answers.ts';
import { converse } from './line-mode.ts';

/** Plays one drill. It is recorded only at a terminal, and only if its seed was not chosen. */
export async function drillLines(listing: Listing, values: Values, console: Console): Promise<void> {
  const course = await loadCourse(listing);
  const skill = readTechnique(course.trainer.techniques, String(values.drill));
  const first = finish(
    begin(undefined, drillGame(course, skill), drillSetup(skill, readSeed(values.seed ?? drawSeed()))),
  );
  const { session, seconds } = await converse(first, course.entry, '', console);
  if (!console.atTerminal || values.seed !== undefined || !isOver(session)) return;
  (await import('../play/train/schedule.ts')).recordDrill(await console.archive(), {
    game: listing.name,
    technique: skill.name,
    level: skill.level,
    puzzle: (session.puzzle as Drill).puzzle,
    outcome: statusOf(session) !== 'won' ? 'missed' : session.assisted ? 'helped' : 'right',
    seconds,
  });
}
