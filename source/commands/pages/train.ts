import { listingCalled, PUZZLES } from '../../catalog.ts';
import type { Command } from '../../core/command.ts';
import { clockTime } from '../../core/dates.ts';
import { readChoice } from '../../core/text.ts';
import type { Skill } from '../../core/training.ts';
import { sentences } from '../../core/words.ts';
import { finish } from '../../core/work.ts';
import { loadCourses } from '../../play/train/courses.ts';
import {
  findsIn,
  progressIn,
  progressOf,
  strengthOf,
  type TechniqueProgress,
  usualSeconds,
} from '../../play/train/progress.ts';
import type { OpenArchive } from '../subject.ts';

const NAMES = PUZZLES.map(({ name }) => name);

function rowFor(game: string, { name, level, lesson }: Skill, progress: TechniqueProgress | undefined) {
  return {
    game,
    technique: name,
    level,
    lesson,
    tried: progress?.drills.length ?? 0,
    right: findsIn(progress).length,
    due: progress?.due ?? null,
    known: strengthOf(progress).word,
    seconds: usualSeconds(progress) ?? null,
  };
}

export function commandFor(open: OpenArchive): Command {
  return {
    parameters: [{ name: 'game', kind: 'option', placeholder: 'name', choices: NAMES, help: 'only this puzzle' }],
    async *run(values) {
      const only = values.game && readChoice(listingCalled(values.game)?.name ?? values.game, 'puzzle', NAMES);
      const all = finish(progressIn(await open()));
      for (const { listing, trainer } of await loadCourses(PUZZLES.filter(({ name }) => !only || name === only))) {
        const rows = trainer.techniques.map((skill) =>
          rowFor(listing.name, skill, progressOf(all, listing.name, skill.name)),
        );
        const lines = rows.map(({ technique, level, tried, right, due, known, seconds }) =>
          sentences(
            `${listing.title}, ${technique} (${level}): ${known}.`,
            tried > 0 &&
              `Found ${right} of ${tried}${seconds === null ? '' : `, in about ${clockTime(Math.round(seconds))}`}.`,
            due !== null && `Due ${due}.`,
          ),
        );
        yield { text: lines.join('\n'), json: rows };
      }
      yield { text: 'To drill one: puzzle-arcade NAME --drill TECHNIQUE' };
    },
  };
}
