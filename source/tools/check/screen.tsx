import { type ReactNode, useEffect, useState } from 'react';
import { cycle, itemAt, wrapIndex } from '../../core/lists.ts';
import { capitalized, sentences } from '../../core/words.ts';
import { inMiddle } from '../../ui/art/card.ts';
import { tabs } from '../../ui/art/tabs.ts';
import { horizontal, stepping } from '../../ui/bindings.ts';
import { useArcade, useRoom, useTheme } from '../../ui/context.ts';
import { Column, Lines } from '../../ui/layout.tsx';
import { clipped, wrapped } from '../../ui/measure.ts';
import { usePager } from '../../ui/pager.ts';
import { atFocus, keySpot, onClick } from '../../ui/pointer.ts';
import { Screen } from '../../ui/screen.tsx';
import type { Report } from './check.ts';
import { EXERCISE_NAMES, type ExerciseName } from './names.ts';
import { reportLines, verdictLines } from './report.ts';
import { SAMPLES, sampleReport } from './samples.ts';
import { SCOREBOARD_ROWS, scoreboard } from './scoreboard.ts';

/** For a program's name: how to compile it, if it needs that, and how to run it. */
const LANGUAGES: readonly { title: string; steps(file: string): { compile?: string; run: string } }[] = [
  { title: 'C++', steps: (file) => ({ compile: `g++ ${file}.cpp -o ${file}`, run: `./${file}` }) },
  { title: 'Python', steps: (file) => ({ run: `python3 ${file}.py` }) },
  {
    title: 'Java',
    steps: (file) => ({ compile: `javac ${capitalized(file)}.java`, run: `java ${capitalized(file)}` }),
  },
  { title: 'JavaScript', steps: (file) => ({ run: `node ${file}.js` }) },
];

function useSampleReport(exercise: ExerciseName): Report | undefined {
  const [reports, setReports] = useState<Partial<Record<ExerciseName, Report>>>({});
  const report = reports[exercise];
  useEffect(() => {
    if (!report) sampleReport(exercise).then((made) => setReports((known) => ({ ...known, [exercise]: made })));
  }, [exercise, report]);
  return report;
}

export function Tool(): ReactNode {
  const theme = useTheme();
  const { copy } = useArcade();
  const { columns, rows, compact } = useRoom();
  const [exercise, setExercise] = useState<ExerciseName>('code');
  const [language, setLanguage] = useState(0);
  const report = useSampleReport(exercise);
  const isLarge = rows >= 40 && columns >= 112;
  const width = Math.min(columns, isLarge ? 136 : 120);
  const gap = rows >= 28 ? [''] : [];

  const { file, shape, task } = SAMPLES[exercise];
  const { compile, run } = itemAt(LANGUAGES, language).steps(file);
  const commands = [...(compile ? [compile] : []), sentences('puzzle-arcade check', exercise, shape, '--', run)];
  const prompt = compact ? '' : theme.muted('$ ');
  const title = '── The report on a sample with one mistake ';
  const guide = [
    ...(compact ? [] : ['']),
    ...wrapped(`Your program ${task}.${compact ? '' : ' In its folder, run:'}`, width),
    ...gap,
    tabs(
      theme,
      'language',
      LANGUAGES.map(({ title }) => title),
      language,
    ),
    ...gap,
    ...commands.map((command) => atFocus(keySpot('c', clipped(prompt + theme.strong(command), width)))),
    ...(compile ? [] : ['']),
    '',
    ...gap,
    theme.muted(title.padEnd(width, '─')),
    ...gap,
    ...(isLarge
      ? [...inMiddle(scoreboard(report?.verdicts ?? [], width, theme), { columns: width, rows: SCOREBOARD_ROWS }), '']
      : []),
  ];
  // In a small window the rules that hold would push the mistake out of sight.
  const verdicts = report?.verdicts.filter(({ outcome }) => !compact || outcome === 'wrong') ?? [];
  const height = Math.min(rows - guide.length, 18);
  const pager = usePager(
    report ? (gap.length > 0 ? reportLines : verdictLines)({ ...report, verdicts }, width, theme) : [],
    height,
  );
  const copyCommands = (): void => copy(commands.join('\n'));

  return (
    <Screen
      status={tabs(theme, 'exercise', EXERCISE_NAMES, EXERCISE_NAMES.indexOf(exercise))}
      pointers={{
        exercise: onClick(({ index }) => setExercise(itemAt(EXERCISE_NAMES, index))),
        language: onClick(({ index }) => setLanguage(index)),
      }}
      keys={[
        horizontal('exercise', (step) => setExercise(cycle(EXERCISE_NAMES, exercise, step))),
        {
          ...stepping(['shift+tab'], ['tab'], 'language', (step) =>
            setLanguage(wrapIndex(language + step, LANGUAGES.length)),
          ),
          shown: 'tab',
        },
        { keys: ['c', 'enter'], label: 'copy', run: copyCommands },
        ...pager.keys,
      ]}
    >
      <Column width={width}>
        <Lines lines={guide} />
        <Lines height={height} lines={pager.lines} />
      </Column>
    </Screen>
  );
}
