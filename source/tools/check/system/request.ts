// From what was typed to the reports.
import fs from 'node:fs';
import path from 'node:path';
import type { Values } from '../../../core/command.ts';
import { range } from '../../../core/lists.ts';
import { Refusal } from '../../../core/refusal.ts';
import { readInRange } from '../../../core/whole-number.ts';
import { counted, sentences } from '../../../core/words.ts';
import { check, type Report, reportOn, rulesOf } from '../check.ts';
import type { Assessment } from '../exercise.ts';
import { readExercise } from '../exercises/read.ts';
import { USUAL_TIMEOUT } from '../names.ts';
import { shownPath } from '../output.ts';
import type { Program } from '../program.ts';
import { builderIn } from './build.ts';
import { arePaths, refuseMistakenCommand, whyNotStarted } from './command-line.ts';
import { findOnPath, isExecutable, kindOf, languageOf, startOf } from './files.ts';
import { findSubmissions, KINDS, passedOverIn, type Submission } from './submissions.ts';
import { AT_ONCE, remove, type Workshop } from './workshop.ts';

export interface Request {
  values: Values;
  paths: readonly string[];
  command?: readonly string[];
}

export interface CheckProgress {
  programs: number;
  done: number;
  cases: number;
}

const MOST_ERROR_LINES = 12;
/** The linker does not call its complaints errors, and the line that sums them up does not say what they were. */
const FIRST_ERROR = /^(?!collect2|clang).*: (?:fatal )?error|[Uu]ndefined (?:reference|symbol)|multiple definition/;

export function progressText({ programs, done, cases }: CheckProgress): string {
  if (programs > 1) return `Checked ${done} of ${programs} programs, with ${counted(cases, 'case')}...`;
  return cases === 0 ? 'Starting the program...' : `Tried ${counted(cases, 'case')}...`;
}

/** With `data`, each run has a new folder to work in, with copies of those files. */
function programOf(workshop: Workshop, words: readonly string[], data?: readonly string[]): Program {
  // C's printf shows nothing while its program waits for input, unless it is told not to buffer.
  const stdbuf = findOnPath('stdbuf');
  const run: Program['run'] = async (request) => {
    const folder = data && workshop.newFolder();
    for (const file of data ?? []) fs.copyFileSync(file, path.join(folder ?? '', path.basename(file)));
    try {
      return await workshop.run(stdbuf && request.patience ? [stdbuf, '-o0', '--', ...words] : words, request, folder);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw code ? whyNotStarted(words[0] ?? '', code) : error;
    } finally {
      if (folder) remove(folder);
    }
  };
  return { run, atOnce: AT_ONCE, isPython: words.some((word) => /\.py$/i.test(word)) };
}

/** The files beside a program that it names, and so may read. */
function dataOf({ file, others }: Submission): string[] {
  const text = startOf(file);
  const isNamed = (other: string): boolean => path.extname(other) !== '' && text.includes(path.basename(other));
  return others.filter((other) => other !== file && path.dirname(other) === path.dirname(file) && isNamed(other));
}

/** One report for each program, in the order given. */
export async function checkAll(
  workshop: Workshop,
  { values, paths, command = [] }: Request,
  onProgress?: (progress: CheckProgress) => void,
): Promise<Report[]> {
  const exercise = readExercise(values);
  const seconds = readInRange(values.timeout ?? USUAL_TIMEOUT, 'The timeout in seconds', 1, 600);
  if (paths.length > 0 && command.length > 0)
    throw new Refusal(
      `${shownPath(paths.join(' '))} is out of place. Give paths, or a command after --, but not both.`,
    );
  const example = sentences('check', values.exercise, values.exercise === 'shapes' && values.shape, 'main.cpp');
  if (paths.length + command.length === 0)
    throw new Refusal(`Give your program, as in: ${example}. It goes ahead of any --before or --after.`);
  const isCommand = command.length > 0 && !arePaths(command);
  const submissions = isCommand ? [] : findSubmissions([...paths, ...command]);
  const progress = { programs: submissions.length || 1, done: 0, cases: 0 };
  const count = (what: 'done' | 'cases', more = 1): void => {
    progress[what] += more;
    onProgress?.({ ...progress });
  };
  count('done', 0);
  const alone = progress.programs === 1 ? ('first run' as const) : undefined;
  const options = { before: values.before, after: values.after, seconds, alone, onCase: () => count('cases') };
  if (isCommand) {
    refuseMistakenCommand(command);
    return [await check(exercise, programOf(workshop, command), options)];
  }

  const build = builderIn(workshop);
  const passedOver = passedOverIn([...paths, ...command], submissions);
  const checkOne = async (submission: Submission): Promise<Report> => {
    const { file } = submission;
    const language = kindOf(file) === 'file' ? languageOf(file) : undefined;
    const isSource = language !== undefined;
    const unrun = (findings: Assessment): Report =>
      reportOn(exercise, { ...findings, unchecked: Object.keys(rulesOf(exercise, true)) }, 0, isSource);
    try {
      if (!language && !isExecutable(file))
        throw new Refusal(
          `No program was found in ${shownPath(path.basename(file))}. ${KINDS} Unpack an archive first.`,
        );
      const { words, said } = language ? await build(submission, language) : { words: [path.resolve(file)], said: [] };
      if (words) {
        const report = await check(exercise, programOf(workshop, words, dataOf(submission)), { ...options, isSource });
        return { ...report, warnings: said };
      }
      const first = Math.max(
        0,
        said.findIndex((line) => FIRST_ERROR.test(line)),
      );
      const got = said.slice(first, first + MOST_ERROR_LINES).join('\n');
      const cause = 'It does not compile. Mend the first error, which may be behind the others.';
      return unrun({ failures: [{ rule: 'compile', input: '', expected: '', got, cause }] });
    } catch (error) {
      // Whatever stops one program costs only its own row.
      if (!(error instanceof Error) || (alone && !isSource)) throw error;
      return unrun({ failures: [], advice: error.message });
    }
  };
  const reports: Report[] = [];
  const waiting = submissions.entries();
  const work = async (): Promise<void> => {
    for (const [at, submission] of waiting) {
      reports[at] = { ...(await checkOne(submission)), program: submission.file, passedOver };
      count('done');
    }
  };
  await Promise.all(range(AT_ONCE).map(work));
  return reports;
}
