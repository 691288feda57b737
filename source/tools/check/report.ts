import { counted, listed, sentences } from '../../core/words.ts';
import { wrapped } from '../../ui/measure.ts';
import type { Theme } from '../../ui/theme.ts';
import type { Report, Verdict } from './check.ts';
import type { Failure } from './exercise.ts';

const LABEL_WIDTH = 10;
const INDENT = '    ';

export function conclusionOf({ passed, cases, verdicts }: Report): string {
  const wrong = verdicts.filter(({ outcome }) => outcome === 'wrong').map(({ rule }) => rule);
  const tried = counted(cases, 'case');
  return passed ? `Passed: every rule holds on ${tried}.` : `Failed after ${tried}. Fix ${listed(wrong, 'and')}.`;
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
    ...wrapped(cause, width - INDENT.length).map((line) => INDENT + theme.bold(line)),
  ];
}

export function verdictLine({ rule, summary, outcome }: Verdict, theme: Theme): string {
  const name = rule.padEnd(LABEL_WIDTH);
  if (outcome === 'unchecked') return theme.muted(`○ ${name}not checked`);
  if (outcome === 'right') return `${theme.good('✓')} ${name}${theme.muted(summary)}`;
  return `${theme.bold(theme.bad(`✗ ${name}`))}${summary}`;
}

export function reportLines(report: Report, width: number, theme: Theme): string[] {
  const { verdicts, inputName, notes, passed } = report;
  return [
    ...verdicts.flatMap((verdict) => [
      verdictLine(verdict, theme),
      ...(verdict.failure ? detailsOf(verdict.failure, inputName, width, theme) : []),
    ]),
    '',
    ...notes.flatMap((note) => wrapped(note, width).map(theme.muted)),
    ...wrapped(conclusionOf(report), width).map((line) => theme.bold((passed ? theme.good : theme.bad)(line))),
  ];
}

/** For a screen reader: no marks and no columns. */
export function reportInWords(report: Report): string {
  const lines = report.verdicts.map(({ rule, outcome, failure }) =>
    sentences(
      `${rule}: ${outcome === 'unchecked' ? 'not checked' : outcome}.`,
      failure && `For the ${report.inputName} ${failure.input}, expected:\n${failure.expected}\nGot:`,
      failure && `\n${failure.got || 'nothing'}\n${failure.cause}`,
    ),
  );
  return [conclusionOf(report), ...lines, ...report.notes].join('\n');
}
