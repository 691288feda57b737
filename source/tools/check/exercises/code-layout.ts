// What stands around a program's six letters shows which of them is missing from a code.
import { itemAt, minBy, range } from '../../../core/lists.ts';
import { codeFor } from '../../../core/lock-code.ts';
import { printable } from '../../../core/text.ts';
import { NO_LETTER } from './code-letters.ts';
import type { Sample, Source } from './code-source.ts';

const LONGEST_OUTPUT = 4000;

/** Unlike a run's text, this keeps the spaces that end a line, and the NUL of a char that was never set. */
function typeset({ output }: Sample): string {
  return output.slice(0, LONGEST_OUTPUT).replaceAll('\0', NO_LETTER).split(/\r?\n/).map(printable).join('\n');
}

function anyNumbers(text: string): string {
  return text.replace(/[^\w\s]/g, '\\$&').replace(/\d+/g, '\\d{1,20}');
}

/** Where a code's letters stand in the text, and what stands between them. */
function placesOf(code: string, text: string): { places: number[]; gaps: string[] } | undefined {
  const capitals = [...text.matchAll(/[A-G](?![a-z])/g)].map(({ index }) => index);
  const start = capitals
    .map((place) => text[place])
    .join('')
    .lastIndexOf(code);
  if (start < 0) return undefined;
  const places = capitals.slice(start, start + code.length);
  return { places, gaps: places.slice(1).map((place, at) => text.slice(itemAt(places, at) + 1, place)) };
}

/** For a code that lacks one of its inner letters, where all six would be the same way apart. */
function evenLayoutOf(run: Sample): RegExp | undefined {
  const gaps = placesOf(run.codes.find(({ length }) => length === 5) ?? NO_LETTER, typeset(run))?.gaps;
  if (!gaps) return undefined;
  const places = ['([A-G])', ...range(4).map(() => '(.?)'), '([A-G])'];
  return new RegExp(`(?<![A-Z])${places.join(anyNumbers(minBy(gaps, ({ length }) => length)))}(?![A-Za-z])`, 'g');
}

/** The lines of a right code, with a place for each letter, or for whatever stands in for it. */
function layoutOf(text: string, code: string): RegExp | undefined {
  const { places, gaps = [] } = placesOf(code, text) ?? {};
  if (!places) return undefined;
  const [first, last] = [itemAt(places, 0), itemAt(places, 5)];
  const lead = text.slice(text.lastIndexOf('\n', first) + 1, first);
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

/** Reads the wrong codes by the layout of the right ones, if those all have the same. With no right one, by their own spacing. */
export function laidOut(source: Source, seen: readonly Sample[]): readonly Sample[] {
  const dueFor = (run: Sample): string => codeFor(source.numbersFor(run));
  const right = new Set(seen.filter((run) => run.codes.includes(dueFor(run))));
  const [model] = right;
  if (right.size === seen.length) return seen;
  const layout = model ? layoutOf(typeset(model), dueFor(model)) : evenLayoutOf(itemAt(seen, 0));
  if (!layout || [...right].some((run) => codeIn(typeset(run), layout) !== dueFor(run))) return seen;
  return seen.map((run) => {
    const code = right.has(run) ? undefined : codeIn(typeset(run), layout);
    return code && (model || (code.length === 6 && code.includes(NO_LETTER))) ? { ...run, codes: [code] } : run;
  });
}
