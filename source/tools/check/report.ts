import { counted, sentences, unbroken } from '../../core/words.ts';
import { wrapped } from '../../ui/measure.ts';
import type { Theme } from '../../ui/theme.ts';
import { type Report, rulesThatAre, type Verdict } from './check.ts';
import type { Failure } from './exercise.ts';

const LABEL_WIDTH = 10;
const INDENT = '    ';

function conclusionOf(report: Report): string {
  const [wrong, partly] = [rulesThatAre('wrong', report), rulesThatAre('partly checked', report)];
  const tried = counted(report.cases, 'case');
  if (!report.passed) return `Failed after ${tried}. ${counted(wrong.length, 'rule')} to fix: ${wrong.join(', ')}.`;
  return partly.length > 0
    ? `No mistake showed in ${tried}. Only partly checked: ${partly.join(', ')}.`
    : `Passed: every rule holds on ${tried}.`;
}

/** Code between backticks stays on one line. */
function wrappedAroundCode(text: string, width: number): string[] {
  return wrapped(text.replace(/`[^`]*`/g, unbroken), width).map((line) => line.replaceAll('\u00a0', ' '));
}

function detailsOf(failure: Failure, inputName: string, width: number, theme: Theme): string[] {
  const { input, numbers, expected, got, column, cause } = failure;
  const room = width - INDENT.length - LABEL_WIDTH;
  // The rows of a shape keep their spaces.
  const fitted = (line: string): string[] => (line.length > room ? wrapped(line, room) : [line]);
  const labeled = (label: string, text: string, paint = (line: string): string => line): string[] =>
    text
      .split('\n')
      .flatMap(fitted)
      .map((line, row) => INDENT + theme.muted((row === 0 ? label : '').padEnd(LABEL_WIDTH)) + paint(line));
  return [
    ...labeled(inputName, input, theme.bold),
    ...(numbers ? labeled('numbers', numbers.map((number, index) => `n${index + 1}=${number}`).join(' ')) : []),
    ...labeled('expected', expected, theme.good),
    ...labeled('got', got || '(nothing)', theme.bad),
    ...(column === undefined ? [] : labeled('', `${' '.repeat(column)}^`, theme.bad)),
    ...wrappedAroundCode(cause, width - INDENT.length).map((line) => INDENT + theme.bold(line)),
  ];
}

function verdictLine({ rule, summary, outcome }: Verdict, theme: Theme): string {
  const name = rule.padEnd(LABEL_WIDTH);
  if (outcome === 'unchecked') return theme.muted(`○ ${name}not checked`);
  if (outcome === 'partly checked') return `○ ${name}${outcome}`;
  if (outcome === 'right') return `${theme.good('✓')} ${name}${theme.muted(summary)}`;
  return `${theme.bold(theme.bad(`✗ ${name}`))}${summary}`;
}

/** One mistake that breaks several rules is explained once. */
function explainedAbove(failure: Failure, verdicts: readonly Verdict[]): string | undefined {
  const first = failure.spoilsAll && verdicts.find((each) => each.failure?.spoilsAll);
  return first && first.failure !== failure ? `The cause is the same as for ${first.rule}.` : undefined;
}

export function verdictLines({ verdicts, inputName }: Report, width: number, theme: Theme): string[] {
  const details = (failure: Failure): string[] => {
    const same = explainedAbove(failure, verdicts);
    return same ? [INDENT + theme.muted(same)] : detailsOf(failure, inputName, width, theme);
  };
  return verdicts.flatMap((verdict) => [
    verdictLine(verdict, theme),
    ...(verdict.failure ? details(verdict.failure) : []),
  ]);
}

export function reportLines(report: Report, width: number, theme: Theme): string[] {
  const { notes, passed } = report;
  return [
    ...verdictLines(report, width, theme),
    '',
    ...notes.flatMap((note) => wrapped(note, width).map(theme.muted)),
    ...wrapped(conclusionOf(report), width).map((line) => theme.bold((passed ? theme.good : theme.bad)(line))),
  ];
}

/** For a screen reader: no marks and no columns. */
export function reportInWords(report: Report): string {
  const told = ({ input, numbers, expected, got, cause }: Failure): string[] => [
    sentences(`The ${report.inputName}: ${input}.`, numbers && `Its numbers: ${numbers.join(', ')}.`),
    `Expected:\n${expected}`,
    `Got:\n${got || 'nothing'}`,
    cause,
  ];
  const lines = report.verdicts.flatMap(({ rule, outcome, failure }) => [
    `${rule}: ${outcome === 'unchecked' ? 'not checked' : outcome}.`,
    ...(failure ? [explainedAbove(failure, report.verdicts) ?? told(failure)].flat() : []),
  ]);
  return [conclusionOf(report), ...lines, ...report.notes].join('\n');
}
