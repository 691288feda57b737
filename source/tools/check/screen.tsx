import { type ReactNode, useEffect, useState } from 'react';
import type { Values } from '../../core/command.ts';
import { cycle } from '../../core/lists.ts';
import { printable } from '../../core/text.ts';
import { meter } from '../../ui/art/charts.ts';
import { tabs } from '../../ui/art/tabs.ts';
import { horizontal } from '../../ui/bindings.ts';
import { useRoom, useTheme } from '../../ui/context.ts';
import type { ToolProps } from '../../ui/entry.ts';
import { errorLines } from '../../ui/error-lines.ts';
import { type FormRow, NO_OR_YES, useForm, useValues } from '../../ui/form.tsx';
import { Column, Lines } from '../../ui/layout.tsx';
import { wrapped } from '../../ui/measure.ts';
import { onClick } from '../../ui/pointer.ts';
import { Screen } from '../../ui/screen.tsx';
import { SHAPE_NAMES } from '../shapes/drawing.ts';
import { type Report, reportOn } from './check.ts';
import { readExercise } from './exercises/read.ts';
import { EXERCISE_NAMES } from './names.ts';
import { Results, useLayout } from './results.tsx';
import { scoreboard } from './scoreboard.ts';
import { type CheckProgress, checkAll, progressText } from './system/request.ts';
import { pathsTyped } from './system/submissions.ts';
import { Workshop } from './system/workshop.ts';

const LONGEST_PATH = 4096;
const PROGRESS_MS = 80;

interface Outcome {
  progress?: CheckProgress;
  reports?: Report[];
  error?: string;
}

/** Checks what `asked` names. When that changes, or the screen is left, whatever is running is stopped. */
function useCheck(asked: Values | undefined): Outcome {
  const [outcome, setOutcome] = useState<Outcome & { asked?: Values }>({});
  useEffect(() => {
    if (!asked) return;
    const workshop = new Workshop();
    let [isCurrent, shownAt] = [true, 0];
    const show = (next: Outcome): void => void (isCurrent && setOutcome({ ...next, asked }));
    const onProgress = (progress: CheckProgress): void => {
      if (performance.now() - shownAt < PROGRESS_MS) return;
      shownAt = performance.now();
      show({ progress });
    };
    (async () => checkAll(workshop, { values: asked, paths: pathsTyped(asked.path ?? '') }, onProgress))()
      .then(
        (reports) => show({ reports }),
        ({ message }: Error) => show({ error: printable(message) }),
      )
      .finally(workshop.close);
    return () => {
      isCurrent = false;
      workshop.close();
    };
  }, [asked]);
  return outcome.asked === asked ? outcome : {};
}

export function Tool({ values: given }: ToolProps): ReactNode {
  const theme = useTheme();
  const { rows, compact } = useRoom();
  const { width, isLarge } = useLayout();
  const [values, change] = useValues(given);
  const [asked, setAsked] = useState<Values>();
  const { progress, reports, error } = useCheck(asked);
  const isRunning = asked !== undefined && !reports && !error;

  const name = EXERCISE_NAMES.find((each) => each === values.exercise) ?? 'code';
  const isShapes = name === 'shapes';
  const edit = (changed: Values): void => {
    setAsked(undefined);
    change(changed);
  };
  const shapeRows: FormRow[] = [
    { name: 'shape', label: 'Shape', choices: SHAPE_NAMES },
    { name: 'hollow', label: 'Hollow', choices: NO_OR_YES },
  ];
  const form = useForm({
    rows: [
      { name: 'path', label: 'Program', limit: LONGEST_PATH, placeholder: 'type, paste or drag a file or a folder' },
      {
        name: 'exercise',
        label: 'Exercise',
        text: tabs(theme, 'exercise', EXERCISE_NAMES, EXERCISE_NAMES.indexOf(name)),
        keys: [horizontal('exercise', (step) => edit({ exercise: cycle(EXERCISE_NAMES, name, step) }))],
      },
      ...(isShapes ? shapeRows : []),
      { name: 'before', label: 'Type first', limit: 200, placeholder: 'nothing, or your reply to a menu' },
    ],
    values,
    onChange: edit,
    width: Math.min(width - 14, 84),
    active: !isRunning,
  });
  const chosen = {
    exercise: name,
    ...(isShapes && { shape: form.read('shape'), hollow: form.read('hollow') }),
  };
  const start = (): void => setAsked({ ...chosen, path: values.path, before: values.before || undefined });
  const stop = (): void => setAsked(undefined);
  if (reports) return <Results reports={reports} again={start} back={stop} />;

  const exercise = readExercise(chosen);
  const { results } = reportOn(exercise, { failures: [], unchecked: ['run', ...Object.keys(exercise.rules)] }, 0);
  const rules = results.map(({ rule, summary }) => `${theme.muted('○')} ${rule.padEnd(10)}${theme.muted(summary)}`);
  const { programs = 1, done = 0, cases = 0 } = progress ?? {};
  // One program's cases are not known beforehand, so its bar slows as it fills.
  const bar = meter(theme, programs > 1 ? done / programs : cases / (cases + 20), Math.min(width, 60));
  const notice = wrapped('C, C++, Python, Java or JavaScript. It runs with your own rights.', width);
  const status = isRunning
    ? [bar, progressText({ programs, done, cases })]
    : error
      ? errorLines(theme, error, width)
      : notice.map(theme.muted);
  return (
    <Screen
      typing={form.typing}
      pointers={{ exercise: onClick(({ index }) => edit({ exercise: EXERCISE_NAMES[index] })) }}
      back={isRunning ? { keys: ['esc'], label: 'cancel', run: stop } : undefined}
      onPaste={isRunning ? undefined : (text) => edit({ path: printable(text).trim().slice(0, LONGEST_PATH) })}
      keys={isRunning ? [] : [{ keys: ['enter'], label: 'check', run: start }, ...form.keys]}
    >
      <Column width={width} height={Math.min(rows, isLarge ? 30 : 20)}>
        <Lines lines={isLarge ? scoreboard(results, width, theme) : []} />
        {form.view}
        <Lines marginY={1} minHeight={2} lines={status.slice(0, 4)} />
        <Lines lines={[`Your program ${exercise.task}.`, ...(compact || (error && !isLarge) ? [] : rules)]} />
      </Column>
    </Screen>
  );
}
