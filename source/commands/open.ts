import fs from 'node:fs';
import { type Listing, listingCalled, OPEN, PUZZLES } from '../catalog.ts';
import { attempt, Refusal } from '../core/refusal.ts';
import { printable, quoted, wholeFile } from '../core/text.ts';
import { listed } from '../core/words.ts';
import { finish } from '../core/work.ts';
import { NOTHING_FOUND, type Reading, recognizing } from '../play/recognize.ts';
import { noticeFor, type Prepared, readPuzzleNumber } from './games.ts';
import type { Input } from './input.ts';
import { note, PROGRAM } from './output.ts';
import { LONGEST_TITLE_WORDS, type Request } from './parser.ts';
import { askUntilRead } from './questions.ts';
import { textOf } from './reading.ts';

/** Where a question can be asked. In a pipe there is nowhere. */
type Asking = 'screen' | Input | false;

const QUESTION = "A file's name, an address, or a puzzle on one line: ";

const isFile = (given: string): boolean => given === '-' || fs.existsSync(given);

/** A kind's name may come first: "hitori puzzles.txt". The shell splits a text that has no quotes round it. */
function kindAndRest(words: readonly string[]): { kind?: Listing; rest: string } {
  const whole = words.join(' ').trim();
  for (let count = Math.min(LONGEST_TITLE_WORDS, words.length - 1); count > 0 && !isFile(whole); count--) {
    const kind = listingCalled(words.slice(0, count).join(' '));
    if (kind && PUZZLES.includes(kind)) return { kind, rest: words.slice(count).join(' ').trim() };
  }
  return { rest: whole };
}

async function readingsOf(given: string, text: string, number: number, kind?: Listing): Promise<Reading[]> {
  const work = await recognizing(text, number, kind);
  const { value: readings, error } = attempt(() => finish(work));
  if (readings) return readings;
  const mayBeName = error === NOTHING_FOUND && text === given && !/\n|:\/\//.test(given);
  throw new Refusal(mayBeName ? `"${printable(given).slice(-200)}" is no file that exists, and no puzzle.` : error);
}

async function chosenAmong(
  readings: readonly Reading[],
  given: string,
  input: Input | false,
): Promise<Reading | undefined> {
  const kinds = listed(
    readings.map(({ listing }) => listing.title),
    'or',
  );
  if (!input) {
    const names = listed(
      readings.map(({ listing }) => listing.name),
      'or',
    );
    throw new Refusal(`That could be ${kinds}. Run ${PROGRAM} ${names} with ${isFile(given) ? '--open' : '--puzzle'}.`);
  }
  const answer = await askUntilRead(input, `Is it ${kinds}? `, (reply) => {
    const reading = readings.find(({ listing }) => listing === listingCalled(reply));
    if (!reading) throw new Refusal(`${quoted(reply)} is none of those. Type its title, or quit.`);
    return reading;
  });
  return answer?.value;
}

/** Finds the game for what `open` was given, and refuses here, where the message stays visible. Nothing, if the player quits. */
export async function prepareOpen(
  { words, values: { number } }: Request,
  asking: Asking,
): Promise<Prepared | undefined> {
  const wanted = readPuzzleNumber(number);
  const input = asking !== 'screen' && asking;
  const { kind, rest } = kindAndRest(words);
  let given = rest || '-';
  if (given === '-' && asking === 'screen') return { name: OPEN, values: { number } };
  // Typed input that was read to its end would leave none for the moves.
  if (given === '-' && input) given = (await askUntilRead(input, QUESTION, (reply) => reply))?.value ?? '';
  if (given === '') return undefined;
  const text = isFile(given) ? await wholeFile(textOf(given)) : given;
  const readings = await readingsOf(given, text, wanted, kind);
  if (readings.length > 1 && asking === 'screen') return { name: OPEN, values: { text, number } };
  const reading = readings.length > 1 ? await chosenAmong(readings, given, input) : readings[0];
  if (!reading) return undefined;
  if (given === '-')
    note('The puzzle took standard input, so no moves can follow. To play it, give it as an argument.');
  return {
    name: reading.listing.name,
    values: { ...reading.values, notice: noticeFor(reading.values.notice, number) },
  };
}
