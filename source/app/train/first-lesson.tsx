import { type ReactNode, useMemo, useState } from 'react';
import type { Listing } from '../../catalog.ts';
import type { Hint, Solver } from '../../core/game.ts';
import { techniqueTitle } from '../../core/grade.ts';
import { itemAt } from '../../core/lists.ts';
import { listed, sentences, unbroken } from '../../core/words.ts';
import { finish, type Work } from '../../core/work.ts';
import type { Bindings } from '../../ui/bindings.ts';
import { useTheme } from '../../ui/context.ts';
import { type Classroom, loadClassroom } from './course.ts';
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

/** The positions so far, and for each move the technique that it applied. */
type Path = readonly { state: unknown; technique?: string }[];

/**
 * The rules, and then a tiny board. A technique's first step is lit and explained, later ones are only pointed at, and
 * the player makes every move.
 */
function FirstLesson({ classroom, solver, onOver, onLeave, onTrain, onward }: FirstLessonProps & Teaching): ReactNode {
  const theme = useTheme();
  const { listing, entry, trainer } = classroom;
  const { rules } = entry;
  const [path, setPath] = useState<Path>(() => [{ state: finish(trainer.firstBoard()) }]);
  const [hasBegun, setBegun] = useState(false);
  const [asked, setAsked] = useState<unknown>();
  const { state } = itemAt(path, -1);
  const status = rules.status(state);
  const hint = useMemo(() => (status === 'playing' ? finish(solver.hint?.(state) as Work<Hint>) : undefined), [state]);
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
  const met = new Set(path.map(({ technique }) => technique));
  if (!hint) {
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

  const skill = trainer.techniques.find(({ name }) => name === hint.technique);
  const isTold = !skill || !met.has(skill.name) || hint.strikes || asked === state;
  const move = (after: unknown): void => {
    const isRight = rules.mistakesIn?.(after).length === 0;
    if (rules.status(after) === 'won') onOver();
    setPath([...path, { state: after, technique: isRight ? skill?.name : undefined }]);
  };
  const play = (): void => move(rules.reduce(state, rules.read(hint.move, state, Math.random)));
  const [fault, why] = hint.links ?? [];
  const words = !skill
    ? [
        theme.bad(`✗ ${hint.links?.length === 3 ? sentences(fault?.reason, why?.reason) : hint.nudge}`),
        theme.bold('Change it, or press u.'),
      ]
    : isTold
      ? [
          `${theme.strong(`${techniqueTitle(skill.name)}.`)} ${hint.reason}`,
          theme.bold(hint.strikes ? 'Press t, and the coach pencils in what is left.' : 'Mark that on the board.'),
        ]
      : [`${theme.strong('Your turn.')} ${hint.nudge}`, theme.muted(`${techniqueTitle(skill.name)}: ${skill.lesson}`)];
  const keys: Bindings = [
    { keys: ['t'], label: isTold ? 'do it for me' : 'show me', run: isTold ? play : () => setAsked(state) },
    undo,
    { ...skip, vital: false, label: 'skip' },
  ];
  const scene = { state, over: false, focus: hint.focus, stage: isTold ? ('reason' as const) : ('nudge' as const) };
  return (
    <TrainingTable {...common} {...{ scene, words, keys }} technique={skill?.name} onMove={move} needsTools={!isTold} />
  );
}

export async function loadFirstLesson(listing: Listing): Promise<(props: FirstLessonProps) => ReactNode> {
  const classroom = await loadClassroom(listing);
  const solver = await classroom.entry.solver();
  return (props) => <FirstLesson {...props} {...{ classroom, solver }} />;
}
