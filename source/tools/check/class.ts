// Several programs' reports, side by side.
import { csvFormatRows } from 'd3-dsv';
import { printable } from '../../core/text.ts';
import { counted, sentences } from '../../core/words.ts';
import { centered, padded, widthOf, wrapped } from '../../ui/measure.ts';
import type { Theme } from '../../ui/theme.ts';
import type { Report, Verdict } from './check.ts';
import { sharedStart } from './output.ts';
import { markFor, paintFor, wrappedAroundCode } from './report.ts';

const VERDICTS: readonly Verdict[] = ['passed', 'failed', 'unchecked'];
const VERDICT_WIDTH = 'unchecked !'.length;
const MOST_MISTAKES = 5;

function rulesIn(reports: readonly Report[]): string[] {
  const longest = reports.reduce((one, other) => (other.results.length > one.results.length ? other : one));
  return longest.results.map(({ rule }) => rule);
}

function outcomeOf({ results }: Report, rule: string): Verdict | undefined {
  return results.find((result) => result.rule === rule)?.outcome;
}

/** Each path without the folders that all share. */
function namesOf(reports: readonly Report[]): string[] {
  const paths = reports.map(({ program = '' }) => printable(program));
  const start = (paths[0] ?? '').slice(0, sharedStart(paths)).search(/[^\\/]*$/);
  return paths.map((each) => each.slice(start));
}

/** A heading, then a row for each program. */
export function classTable(reports: readonly Report[], width: number, theme: Theme): string[] {
  const [rules, names] = [rulesIn(reports), namesOf(reports)];
  const longest = Math.max('program'.length, ...names.map(widthOf));
  const roomBeside = (labels: string[]): number => width - VERDICT_WIDTH - 2 - labels.join(' ').length - 2;
  const brief = rules.map((rule) => rule.replace('letter ', ''));
  const spacious = brief.map((label) => ` ${label} `);
  const labels =
    [spacious, brief].find((each) => roomBeside(each) >= Math.min(longest, 22)) ??
    brief.map((label) => label.slice(0, 3));
  const row = (name: string, cells: string[], verdict: string): string =>
    [padded(name, Math.min(longest, roomBeside(labels))), cells.join(' '), verdict].join('  ');
  const rows = reports.map((report, at) => {
    const marks = rules.map((rule, column) => {
      const outcome = outcomeOf(report, rule);
      // After a failure, a row of question marks would only distract.
      const isMoot = !outcome || (outcome === 'unchecked' && report.verdict === 'failed');
      return centered(isMoot ? theme.muted('·') : markFor(outcome, theme), labels[column]?.length ?? 1);
    });
    const warned = report.warnings?.length ? theme.text('gold')('!') : undefined;
    return row(names[at] ?? '', marks, sentences(paintFor(report.verdict, theme)(report.verdict), warned));
  });
  return [theme.muted(row('program', labels, 'verdict')), ...rows];
}

export function classSum(reports: readonly Report[]): string {
  const counts = VERDICTS.map(
    (verdict) => `${reports.filter((report) => report.verdict === verdict).length} ${verdict}`,
  );
  const warned = reports.filter(({ warnings }) => warnings?.length).length;
  const sum = `${counted(reports.length, 'program')}: ${counts.join(', ')}.`;
  return sentences(sum, warned > 0 && `Warnings (!) for ${warned}.`);
}

/** The commonest mistakes, what would settle each unchecked program, and the files left out. */
export function classFindings(reports: readonly Report[], width: number, theme: Theme): string[] {
  const mistakes = new Map<string, number>();
  for (const { failures } of reports) {
    // A lock program's cause begins with its own numbers.
    const told = failures.map(({ rule, cause }) => `${rule}: ${cause.replace(/^.*, which should give .\. /, '')}`);
    for (const mistake of told) mistakes.set(mistake, (mistakes.get(mistake) ?? 0) + 1);
  }
  const item = (lead: string, text: string): string[] =>
    wrappedAroundCode(text, width - 5).map(
      (line, row) => `${row === 0 ? theme.bold(lead.padStart(3)) : '   '}  ${line}`,
    );
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', theme.strong(title), ...lines] : [];
  const commonest = [...mistakes].sort(([, one], [, other]) => other - one).slice(0, MOST_MISTAKES);
  const [names, passedOver] = [namesOf(reports), reports[0]?.passedOver];
  return [
    ...section(
      'Commonest mistakes',
      commonest.flatMap(([mistake, count]) => item(`${count}`, mistake)),
    ),
    ...section(
      'Unchecked',
      reports.flatMap(({ verdict, advice }, at) =>
        verdict === 'unchecked' ? item('?', `${names[at]}: ${advice}`) : [],
      ),
    ),
    ...(passedOver ? ['', ...wrapped(passedOver, width)] : []),
  ];
}

/** A spreadsheet would run a cell that begins like a formula, unless an apostrophe marks it as text. */
function asText(cell: string): string {
  return printable(cell).replace(/^(?=\s*[=+\-@])/, "'");
}

export function classCsv(reports: readonly Report[]): string {
  const rules = rulesIn(reports);
  const rows = reports.map((report) => {
    const { program = '', verdict, cases, failures, advice, warnings = [] } = report;
    const causes = failures.map(({ rule, input, cause }) => `${rule}${input && ` (${input})`}: ${cause}`);
    const outcomes = rules.map((rule) => outcomeOf(report, rule) ?? '');
    const warned = warnings.filter((line) => /warning/i.test(line)).join(' ');
    return [program, verdict, ...outcomes, `${cases}`, sentences(...causes, advice), warned].map(asText);
  });
  return csvFormatRows([['program', 'verdict', ...rules, 'cases', 'details', 'warnings'], ...rows]);
}
