// What stands around a program's six letters shows which of them is missing from a code.
import { itemAt, minBy, range } from '../../../core/lists.ts';
import { codeFor } from '../../../core/lock-code.ts';
import { printable } from '../../../core/text.ts';
import { NO_LETTER } from './code-letters.ts';
import type { Sample, Source } from './code-source.ts';

const LONGEST_OUTPUT = 4000;

/** Unlike a run's text, this keeps the spaces that end a line. */
function typeset({ output }: Sample): string {
  return output.slice(0, LONGEST_OUTPUT).split(/\r?\n/).map(printable).join('\n');
}

function anyNumbers(text: string): string {
  return text.replace(/[^\w\s]/g, '\\$&').replace(/\d+/g, '\\d{1,20}');
}

/** The lines of a right code, with a place for each letter, or for whatever stands in for it. */
function layoutOf(text: string, code: string): RegExp | undefined {
  const places = [...text.matchAll(/[A-G](?![a-z])/g)].map(({ index }) => index);
  const start = places
    .map((place) => text[place])
    .join('')
    .lastIndexOf(code);
  if (start < 0) return undefined;
  const own = places.slice(start, start + 6);
  const [first, last] = [itemAt(own, 0), itemAt(own, 5)];
  const lead = text.slice(text.lastIndexOf('\n', first) + 1, first);
  const gaps = range(5).map((at) => text.slice(itemAt(own, at) + 1, own[at + 1]));
  const [tail = ''] = /^[^\w\n]*/.exec(text.slice(last + 1)) ?? [];
  // The last place must not take the capital of a word that runs into it.
  const end = /\w/.test(text.charAt(last + 1 + tail.length)) ? (tail ? '' : '(?![a-z])') : '$';
  return new RegExp(`^${[lead, ...gaps, tail].map(anyNumbers).join('(.?)')}${end}`, 'gm');
}

function codeIn(text: string, layout: RegExp): string | undefined {
  const codes = [...text.matchAll(layout)].map(([, ...places]) => {
    const letters = places.map((place) => (/[A-G]/.test(place) ? place : NO_LETTER));
    // Where nothing parts the letters, they close up over a missing one.
    return layout.source.includes('(.?)(.?)') ? letters.filter((_, at) => places[at]).join('') : letters.join('');
  });
  const lettersIn = (code: string): number => code.replaceAll(NO_LETTER, '').length;
  const fullest = minBy(codes, (code) => -lettersIn(code));
  return fullest && lettersIn(fullest) >= 4 ? fullest : undefined;
}

/** Reads the wrong codes by the layout of the right ones, if those all have the same. */
export function laidOut(source: Source, seen: readonly Sample[]): readonly Sample[] {
  const dueFor = (run: Sample): string => codeFor(source.numbersFor(run));
  const right = new Set(seen.filter((run) => run.codes.includes(dueFor(run))));
  const [model] = right;
  const layout = model && right.size < seen.length && layoutOf(typeset(model), dueFor(model));
  if (!layout || [...right].some((run) => codeIn(typeset(run), layout) !== dueFor(run))) return seen;
  return seen.map((run) => {
    const code = right.has(run) ? undefined : codeIn(typeset(run), layout);
    return code ? { ...run, codes: [code] } : run;
  });
}
