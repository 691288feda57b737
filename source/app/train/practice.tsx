import { type ReactNode, useLayoutEffect, useState } from 'react';
import { listingNamed } from '../../catalog.ts';
import { clockTime, localDate } from '../../core/dates.ts';
import { techniqueTitle } from '../../core/grade.ts';
import { sum } from '../../core/lists.ts';
import { counted, sentences } from '../../core/words.ts';
import { finish } from '../../core/work.ts';
import { type Course, dueAmong } from '../../play/train/courses.ts';
import { progressIn, progressOf } from '../../play/train/progress.ts';
import { type Assignment, nextInRound, ROUND_SECONDS } from '../../play/train/round.ts';
import { type DrillResult, recordDrill } from '../../play/train/schedule.ts';
import type { Archive } from '../../store/archive.ts';
import { meter } from '../../ui/art/charts.ts';
import { PageContext, useArcade, usePage, useRoom, useTheme } from '../../ui/context.ts';
import { Lines } from '../../ui/layout.tsx';
import { apart, padded } from '../../ui/measure.ts';
import { Screen } from '../../ui/screen.tsx';
import { type Classroom, loadClassroom } from './course.ts';
import { DrillTable } from './drill-table.tsx';
import { dueWords, outcomeMark } from './words.ts';

interface PracticeProps {
  archive: Archive;
  courses: readonly Course[];
  onClose(): void;
}

const WIDEST_SUMMARY = 66;
const SUMMARY_ROWS = 6;

function originOf({ trouble, isRecalled }: Assignment): string | undefined {
  if (!trouble || !isRecalled) return undefined;
  const what = trouble.outcome === 'hint' ? 'took a hint' : 'went wrong';
  return `This is where you ${what} in your game of ${localDate(new Date(trouble.at))}.`;
}

function Summary({
  archive,
  courses,
  results,
  onAgain,
}: Omit<PracticeProps, 'onClose'> & { results: readonly DrillResult[]; onAgain(): void }): ReactNode {
  const [theme, room] = [useTheme(), useRoom()];
  const [all] = useState(() => finish(progressIn(archive)));
  const today = archive.today();
  const width = Math.min(room.columns, WIDEST_SUMMARY);
  const left = dueAmong(courses, all, today).length;
  const found = results.filter(({ outcome }) => outcome === 'right').length;
  const rows = results.slice(SUMMARY_ROWS - room.rows).map(({ game, technique, outcome, seconds }) => {
    const { title = game, hue = theme.hue } = listingNamed(game) ?? {};
    const next = dueWords(progressOf(all, game, technique)?.due, today);
    return apart(
      `${outcomeMark(outcome, theme)} ${theme.text(hue)(padded(title, 14))}${techniqueTitle(technique)}`,
      ` ${clockTime(Math.round(seconds))}  ${theme.muted(next.padStart(8))}`,
      width,
    );
  });
  const time = clockTime(Math.round(sum(results.map(({ seconds }) => seconds))));
  return (
    <Screen status="practice" keys={[left > 0 && { keys: ['enter', ' '], label: 'another round', run: onAgain }]}>
      <Lines
        alignItems="center"
        lines={[
          theme.bold(results.length > 0 ? `You found ${found} of ${results.length} in ${time}.` : 'Nothing is due.'),
          results.length > 0 && meter(theme, found / results.length, width, theme.good),
          '',
          ...rows,
          '',
          sentences(
            left > 0 ? `${counted(left, 'technique is', 'techniques are')} still due.` : 'That is all for today.',
          ),
        ]}
      />
    </Screen>
  );
}

/** A round of the drills that are due, and then how it went. */
export function Practice({ archive, courses, onClose }: PracticeProps): ReactNode {
  const { run, wait } = useArcade();
  const page = usePage();
  const [results, setResults] = useState<readonly DrillResult[]>([]);
  const [phase, setPhase] = useState<(Assignment & { classroom: Classroom; number: number }) | 'over'>();
  const advance = (done: readonly DrillResult[]): void => {
    const seat = async (assignment: Assignment): Promise<void> =>
      setPhase({ ...assignment, classroom: await loadClassroom(assignment.course.listing), number: done.length + 1 });
    run({
      label: 'Dealing',
      work: nextInRound(archive, courses, done, Math.random),
      done: (assignment) => (assignment ? wait(seat(assignment)) : setPhase('over')),
      canceled: onClose,
    });
  };
  useLayoutEffect(() => advance([]), []);
  const again = (): void => {
    setResults([]);
    setPhase(undefined);
    advance([]);
  };
  const left = Math.max(0, ROUND_SECONDS - sum(results.map(({ seconds }) => seconds)));
  return (
    <PageContext value={{ ...page, keys: [{ keys: ['esc'], label: 'train', run: onClose }] }}>
      {!phase && <Screen>{null}</Screen>}
      {phase === 'over' && <Summary {...{ archive, courses, results }} onAgain={again} />}
      {typeof phase === 'object' && (
        <DrillTable
          key={phase.number}
          classroom={phase.classroom}
          drill={phase.drill}
          isNamed={false}
          isFollowing
          origin={originOf(phase)}
          status={`practice · drill ${phase.number} · ${clockTime(Math.round(left))} left`}
          onEnd={(result) => {
            recordDrill(archive, { ...result, recalls: phase.trouble?.id });
            setResults([...results, result]);
          }}
          onNext={() => advance(results)}
        />
      )}
    </PageContext>
  );
}
