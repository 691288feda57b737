import { type ReactNode, useLayoutEffect, useState } from 'react';
import { listingCalled } from '../../catalog.ts';
import type { Values } from '../../core/command.ts';
import { clamp, itemAt } from '../../core/lists.ts';
import type { Skill } from '../../core/training.ts';
import { type Course, dueAmong, loadCourses, type Suggestion, suggestionFor } from '../../play/train/courses.ts';
import { isNewTo } from '../../play/train/first-time.ts';
import { progressIn, type TechniqueProgress } from '../../play/train/progress.ts';
import type { Archive } from '../../store/archive.ts';
import { beside } from '../../ui/art/pixels.ts';
import { type Bindings, horizontal } from '../../ui/bindings.ts';
import { useArcade, usePage, useRoom, useTheme } from '../../ui/context.ts';
import { Column, Lines, Row } from '../../ui/layout.tsx';
import { apart, centered, clipped, padded, wrapped } from '../../ui/measure.ts';
import { keySpot, onClick } from '../../ui/pointer.ts';
import { Screen } from '../../ui/screen.tsx';
import { type Rows, rowKeys, rowLines } from '../pages/rows.ts';
import type { View } from '../router.tsx';
import { Example } from './example.tsx';
import { Practice } from './practice.tsx';
import { courseRow, type Ledger, standingLine, techniqueHeadings, techniqueRow } from './tables.ts';

interface PageProps {
  archive: Archive;
  courses: readonly Course[];
  values: Values;
}

interface Place {
  course: number;
  skill: number;
  pane: 'courses' | 'skills';
}

const WIDEST_TABLES = 88;
const NARROWEST_EXAMPLE = 44;
const TALLEST = 38;

/** Where the player left the page, or else at what it suggests. */
function placeFor(
  courses: readonly Course[],
  { game, technique }: Values,
  suggestion: Suggestion | undefined,
  due: TechniqueProgress | undefined,
): Place {
  const suggested = suggestion && suggestion.type !== 'practice' ? suggestion : undefined;
  const name = listingCalled(game ?? '')?.name ?? suggested?.course.listing.name ?? due?.game;
  const wanted = game ? technique : suggested?.type === 'drill' ? suggested.skill.name : due?.technique;
  const course = Math.max(
    0,
    courses.findIndex(({ listing }) => listing.name === name),
  );
  const skill = Math.max(
    0,
    itemAt(courses, course).trainer.techniques.findIndex((each) => each.name === wanted),
  );
  return { course, skill, pane: game ? 'skills' : 'courses' };
}

function Overview({
  archive,
  courses,
  values,
  all,
  onPractice,
}: PageProps & { all: readonly TechniqueProgress[]; onPractice(): void }): ReactNode {
  const [theme, room, { open, records }] = [useTheme(), useRoom(), useArcade()];
  const today = archive.today();
  const ledger: Ledger = { all, today, theme };
  const [suggestion] = useState(() =>
    suggestionFor(courses, all, today, (game) => isNewTo(archive, records.settings(), game)),
  );
  const due = dueAmong(courses, all, today);
  const [place, setPlace] = useState(() => placeFor(courses, values, suggestion, due[0]));
  const course = itemAt(courses, place.course);
  const { listing, trainer } = course;
  const skill = itemAt(trainer.techniques, place.skill);

  const leadTo = ({ listing: { name } }: Course, at: Skill | undefined, wanted: Values): void =>
    open(name, wanted, { name: 'train', values: { game: name, technique: at?.name } });
  const drill = (): void => leadTo(course, skill, { drill: skill.name });
  const follow = (): void => {
    if (suggestion?.type === 'drill') leadTo(suggestion.course, suggestion.skill, { drill: suggestion.skill.name });
    else if (suggestion?.type === 'lesson') leadTo(suggestion.course, undefined, { lesson: 'yes' });
    else onPractice();
  };

  const hasExample = room.columns >= WIDEST_TABLES + NARROWEST_EXAMPLE && room.rows >= 26;
  const [width, height] = [Math.min(room.columns, WIDEST_TABLES), Math.min(room.rows, TALLEST)];
  const lessonRows = room.compact ? 2 : 3;
  const gaps = room.compact ? 0 : room.rows > 21 ? 2 : 1;
  const visible = height - lessonRows - 3 - gaps;
  const left = room.compact ? 18 : width >= WIDEST_TABLES ? 28 : 23;
  const right = width - left - 3;
  const courseRows: Rows<Course> = {
    items: courses,
    selected: place.course,
    visible,
    isIdle: place.pane !== 'courses',
    draw: (each, highlighted) => courseRow(each, left, highlighted, ledger),
  };
  const skillRows: Rows<Skill> = {
    items: trainer.techniques,
    selected: place.skill,
    visible,
    isIdle: place.pane !== 'skills',
    spot: 'skill',
    draw: (each, highlighted) => techniqueRow(listing.name, each, right, highlighted, ledger),
  };
  const toCourse = (index: number): void =>
    setPlace({ course: index, skill: index === place.course ? place.skill : 0, pane: 'courses' });
  const toSkill = (index: number): void => setPlace({ ...place, skill: index, pane: 'skills' });
  const isOnSkill = place.pane === 'skills';
  const keys: Bindings = [
    suggestion && { keys: [' '], label: 'next up', vital: true, run: follow },
    {
      keys: ['enter'],
      label: isOnSkill ? 'drill' : 'techniques',
      vital: true,
      run: isOnSkill ? drill : () => toSkill(place.skill),
    },
    ...(isOnSkill ? rowKeys(skillRows, toSkill) : rowKeys(courseRows, toCourse)),
    { ...horizontal('table', (step) => setPlace({ ...place, pane: step < 0 ? 'courses' : 'skills' })), quiet: true },
    {
      keys: ['w'],
      label: 'whole puzzle',
      run: () => leadTo(course, skill, { level: skill.dealtAt, technique: skill.name }),
    },
    { keys: ['o'], label: 'first lesson', run: () => leadTo(course, skill, { lesson: 'yes' }) },
    { keys: ['p'], label: 'practice', quiet: true, run: onPractice },
  ];
  const filled = (lines: readonly string[], columns: number): string[] =>
    Array.from({ length: visible + 1 }, (_, row) => padded(lines[row] ?? '', columns + 1));
  const own = theme.withHue(listing.hue);
  const lines = [
    suggestion
      ? keySpot(' ', centered(`${theme.bold(`Next up: ${suggestion.words}.`)} Press ${theme.strong('Space')}.`, width))
      : centered(theme.bold('You have reached the end of every course.'), width),
    ...(gaps > 1 ? [''] : []),
    ...beside(
      [
        filled([theme.muted(` ${apart('puzzle', 'due ', left)}`), ...rowLines(courseRows, own)], left),
        filled([theme.muted(` ${techniqueHeadings(right)}`), ...rowLines(skillRows, own)], right),
      ],
      1,
    ),
    ...(gaps > 0 ? [theme.muted('─'.repeat(width))] : []),
    clipped(standingLine(listing.name, skill, { ...ledger, theme: own }), width),
    ...wrapped(skill.lesson, width, lessonRows),
  ];
  const count = trainer.techniques.length;
  return (
    <Screen
      keys={keys}
      status={`${listing.title} · ${place.skill + 1} of ${count}`}
      pointers={{
        row: onClick(({ index }) => toCourse(index)),
        skill: onClick(({ index }) => (isOnSkill && index === place.skill ? drill() : toSkill(index))),
      }}
    >
      <Row gap={2} alignItems="center">
        <Column width={width}>
          <Lines lines={lines} />
        </Column>
        {hasExample && (
          <Example
            listing={listing}
            technique={skill.name}
            size={{ columns: clamp(room.columns - width - 2, 0, 90), rows: height }}
          />
        )}
      </Row>
    </Screen>
  );
}

function TrainPage(props: PageProps): ReactNode {
  const { archive, courses } = props;
  const { run } = useArcade();
  const leave = usePage().keys.at(-1)?.run;
  const [phase, setPhase] = useState<readonly TechniqueProgress[] | 'practice'>();
  const read = (): (() => void) =>
    run({ label: 'Reading', work: progressIn(archive), done: setPhase, canceled: () => leave?.('esc') });
  useLayoutEffect(read, []);
  if (!phase) return <Screen>{null}</Screen>;
  if (phase === 'practice') return <Practice {...{ archive, courses }} onClose={read} />;
  return <Overview {...props} all={phase} onPractice={() => setPhase('practice')} />;
}

export async function load(values: Values): Promise<View> {
  const courses = await loadCourses();
  return (archive) => <TrainPage {...{ archive, courses, values }} />;
}
