// One program's report.
import { printable } from '../../core/text.ts';
import { counted, sentences, unbroken } from '../../core/words.ts';
import { clipped, wrapped } from '../../ui/measure.ts';
import type { Paint, Theme } from '../../ui/theme.ts';
import type { Report, RuleResult, Verdict } from './check.ts';
import type { Failure } from './exercise.ts';

const LABEL_WIDTH = 10;
const INDENT = '    ';
const MOST_WARNING_LINES = 24;
const MARKS = { passed: '✓', failed: '✗', unchecked: '?' };

export function paintFor(verdict: Verdict, theme: Theme): Paint {
  return { passed: theme.good, failed: theme.bad, unchecked: theme.text('gold') }[verdict];
}

export function markFor(verdict: Verdict, theme: Theme): string {
  return paintFor(verdict, theme)(MARKS[verdict]);
}

function conclusionOf({ verdict, cases, failures, advice }: Report): string {
  const tried = counted(cases, 'case');
  if (verdict === 'passed') return `Passed: every rule holds on ${tried}.`;
  if (verdict === 'unchecked') return `Unchecked. ${advice}`;
  const rules = failures.map(({ rule }) => rule);
  return `Failed${cases > 0 ? ` after ${tried}` : ''}. ${counted(rules.length, 'rule')} to fix: ${rules.join(', ')}.`;
}

/** Beside a failure, what would settle the other rules is only a note. */
function notesOf({ verdict, advice, notes = [], passedOver }: Report): string[] {
  return [...notes, verdict === 'failed' && advice, passedOver].flatMap((note) => note || []);
}

/** Code between backticks stays on one line. */
export function wrappedAroundCode(text: string, width: number): string[] {
  return wrapped(text.replace(/`[^`]*`/g, unbroken), width).map((line) => line.replaceAll('\u00a0', ' '));
}

function detailsOf(failure: Failure, inputName: string, width: number, theme: Theme): string[] {
  const { rule, input, numbers, expected, got, column, cause } = failure;
  // The rows of a shape, and a compiler's arrows, keep their spaces.
  const fitted = (text: string, room: number): string[] => text.split('\n').flatMap((line) => wrapped(line, room));
  const labeled = (label: string, text: string, paint: Paint = String): string[] =>
    fitted(text, width - INDENT.length - LABEL_WIDTH).map(
      (line, row) => theme.muted((row === 0 ? label : '').padEnd(LABEL_WIDTH)) + paint(line),
    );
  const evidence = [
    ...labeled(inputName, input, theme.bold),
    ...(numbers ? labeled('numbers', numbers.map((number, index) => `n${index + 1}=${number}`).join(' ')) : []),
    ...labeled('expected', expected, theme.good),
    ...labeled('got', got || '(nothing)', theme.bad),
    ...(column === undefined ? [] : labeled('', `${' '.repeat(column)}^`, theme.bad)),
  ];
  const shown = rule === 'compile' ? fitted(got, width - INDENT.length) : evidence;
  return [...shown, ...wrappedAroundCode(cause, width - INDENT.length).map(theme.bold)].map((line) => INDENT + line);
}

function ruleLine({ rule, summary, outcome }: RuleResult, theme: Theme): string {
  const name = rule.padEnd(LABEL_WIDTH);
  if (outcome === 'failed') return `${theme.bold(theme.bad(`✗ ${name}`))}${summary}`;
  return `${markFor(outcome, theme)} ${name}${theme.muted(outcome === 'passed' ? summary : 'not checked')}`;
}

export function conclusionLines(report: Report, width: number, theme: Theme): string[] {
  return wrapped(conclusionOf(report), width).map((line) => theme.bold(paintFor(report.verdict, theme)(line)));
}

/** All but the conclusion. */
export function reportLines(report: Report, width: number, theme: Theme): string[] {
  const { results, inputName, warnings = [] } = report;
  const more = warnings.length - MOST_WARNING_LINES;
  const warned = [...warnings.slice(0, MOST_WARNING_LINES), ...(more > 0 ? [`and ${counted(more, 'more line')}`] : [])];
  const isQuote = (line: string): boolean => line.startsWith(' ');
  return [
    ...results.flatMap((result) => [
      ruleLine(result, theme),
      ...(result.failure ? detailsOf(result.failure, inputName, width, theme) : []),
    ]),
    ...(warned.length > 0 ? ['', theme.bold(theme.text('gold')('! The compiler warns:'))] : []),
    ...warned
      .flatMap((line) => (isQuote(line) ? theme.muted(clipped(line, width - 4)) : wrapped(line, width - 4)))
      .map((line) => INDENT + line),
    '',
    ...notesOf(report).flatMap((note) => wrapped(note, width).map(theme.muted)),
  ];
}

/** For a screen reader: no marks and no columns. */
export function reportInWords(report: Report): string {
  const told = ({ rule, input, numbers, expected, got, cause }: Failure): string[] => {
    const asked = sentences(`The ${report.inputName}: ${input}.`, numbers && `Its numbers: ${numbers.join(', ')}.`);
    return [...(rule === 'compile' ? [] : [asked, `Expected:\n${expected}`]), `Got:\n${got || 'nothing'}`, cause];
  };
  const lines = report.results.flatMap(({ rule, outcome, failure }) => [
    `${rule}: ${outcome}.`,
    ...(failure ? told(failure) : []),
  ]);
  const heading = sentences(report.program && `${printable(report.program)}:`, conclusionOf(report));
  return [heading, ...lines, ...(report.warnings ?? []), ...notesOf(report)].join('\n');
}

export function reportAsJson(report: Report, exercise: string): Record<string, unknown> {
  const { program, verdict, cases, form, partly, advice, notes = [], warnings = [] } = report;
  const failures = report.failures.map((failure) => ({ ...failure, column: undefined }));
  const generator = report.generator ?? (exercise === 'code' ? null : undefined);
  const rules = Object.fromEntries(report.results.map(({ rule, outcome }) => [rule, outcome]));
  const passed = verdict === 'passed';
  return {
    program,
    verdict,
    passed,
    cases,
    generator,
    form,
    rules,
    failures,
    partlyChecked: partly,
    advice,
    notes,
    warnings,
  };
}
