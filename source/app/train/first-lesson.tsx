import { type ReactNode, useState } from 'react';
import type { Listing } from '../../catalog.ts';
import type { Hint, Solver } from '../../core/game.ts';
import { techniqueTitle } from '../../core/grade.ts';
import { itemAt } from '../../core/lists.ts';
import { readTechnique } from '../../core/training.ts';
import { listed, sentences, unbroken } from '../../core/words.ts';
import { finish } from '../../core/work.ts';
import type { Bindings } from '../../ui/bindings.ts';
import type { Scene } from '../../ui/board.ts';
import { useTheme } from '../../ui/context.ts';
import { type Classroom, loadClassroom } from './course.ts';
import { firstPlace, type LessonPlace, placeAfter, withStep } from './lesson-path.ts';
import { TrainingTable } from './training-table.tsx';

export interface FirstLessonProps {
  /** It has been solved, or is skipped. */
  onOver(): void;
  /** Leaves it for the game. */
  onLeave(): void;
  onTrain(technique: string | undefined): void;
  /** What `onLeave` leads to, for the footer. */
  onward: string;
}

interface Teaching {
  classroom: Classroom;
  solver: Solver;
}

/** Which entry is wrong, and why if one link says it. The step that is being taught says the rest. */
function mistakeWords({ links = [], reason }: Hint): string {
  const [first, why] = links.map((link) => link.reason);
  return links.length === 3 ? sentences(first, why) : reason.slice(0, reason.indexOf('.') + 1);
}

/**
 * The rules, and then a tiny board. A technique's first step is lit and explained, later ones are only pointed at, and
 * the player makes every move.
 */
function FirstLesson({ classroom, solver, onOver, onLeave, onTrain, onward }: FirstLessonProps & Teaching): ReactNode {
  const theme = useTheme();
  const { listing, entry, trainer } = classroom;
  const { rules } = entry;
  const game = { rules, solver };
  const [path, setPath] = useState<readonly LessonPlace[]>(() => [firstPlace(game, finish(trainer.firstBoard()))]);
  const [hasBegun, setBegun] = useState(false);
  const [asked, setAsked] = useState<Hint>();
  const place = itemAt(path, -1);
  const { state, step, met, mistake } = place;
  const status = rules.status(state);
  const skip = {
    keys: ['n'],
    label: 'skip for good',
    vital: true,
    run: () => {
      onOver();
      onLeave();
    },
  };
  const undo = path.length > 1 && { keys: ['u'], label: 'undo', run: () => setPath(path.slice(0, -1)) };
  const common = { classroom, status: 'first lesson' };

  if (!hasBegun) {
    const [rulesText = ''] = entry.about;
    const keys = [{ keys: ['enter', ' '], label: 'start the lesson', vital: true, run: () => setBegun(true) }, skip];
    const offer = `${theme.strong(`New to ${listing.title}?`)} Solve this board with the coach, in about a minute.`;
    return (
      <TrainingTable key="offer" {...common} scene={{ state, over: false }} words={[offer, rulesText]} keys={keys} />
    );
  }
  if (!step || status !== 'playing') {
    const easiest = trainer.techniques.filter(({ level }) => level === rules.usualLevel).map(({ name }) => name);
    const [used, unmet] = [easiest.filter((name) => met.has(name)), easiest.filter((name) => !met.has(name))];
    const words =
      status === 'won'
        ? [
            theme.badge('gold')(theme.bold(unbroken(' ★ SOLVED ★ '))),
            sentences(
              used.length > 0 && `You used ${listed(used, 'and')}.`,
              'Now try an easy one, where t gives a hint.',
            ),
            ...(unmet.length > 0 ? [`It may also need ${listed(unmet, 'and')}. Press d for drills.`] : []),
          ]
        : [rules.describe(state), theme.bold('Press u to take that back.')];
    const keys: Bindings =
      status === 'won'
        ? [
            { keys: ['enter', 'n'], label: onward, vital: true, run: onLeave },
            { keys: ['d'], label: 'drills', run: () => onTrain(unmet[0]) },
          ]
        : [undo, skip];
    return <TrainingTable {...common} scene={{ state, over: status === 'won' }} words={words} keys={keys} />;
  }

  const { name, lesson } = readTechnique(trainer.techniques, String(step.technique));
  const isTold = !met.has(name) || step.strikes || asked === step || mistake !== undefined;
  const move = (after: unknown): void => {
    if (rules.status(after) === 'won') onOver();
    setPath([...path, placeAfter(game, place, after)]);
  };
  const title = techniqueTitle(name);
  const told = `${theme.strong(`${title}.`)} ${step.reason}`;
  const advice = step.strikes
    ? 'Press t, and the coach pencils in what is left.'
    : 'Mark that on the board, or press t.';
  const words = mistake
    ? [`${theme.bad(`✗ ${mistakeWords(mistake)}`)} ${theme.bold('Change it, or press u.')}`, told]
    : isTold
      ? [told, theme.bold(advice)]
      : [`${theme.strong('Your turn.')} ${step.nudge} Stuck? Press t.`, theme.muted(`${title}: ${lesson}`)];
  const help = (): void => (isTold ? move(withStep(game, state, mistake ?? step)) : setAsked(step));
  const keys: Bindings = [
    { keys: ['t'], label: isTold ? 'do it' : 'show me', vital: true, run: help },
    undo,
    { ...skip, vital: false, label: 'skip' },
  ];
  const scene: Scene = { state, over: false, focus: (mistake ?? step).focus, stage: isTold ? 'reason' : 'nudge' };
  return <TrainingTable {...common} {...{ scene, words, keys }} technique={name} onMove={move} needsTools={!isTold} />;
}

export async function loadFirstLesson(listing: Listing): Promise<(props: FirstLessonProps) => ReactNode> {
  const classroom = await loadClassroom(listing);
  const solver = await classroom.entry.solver();
  return (props) => <FirstLesson {...props} {...{ classroom, solver }} />;
}
