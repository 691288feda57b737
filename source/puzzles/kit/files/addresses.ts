// Puzzles in web addresses: those of puzz.link, and of Tatham's web version. Nothing is fetched.
import { Refusal } from '../../../core/refusal.ts';
import { quoted } from '../../../core/text.ts';
import { checkRange } from '../../../core/whole-number.ts';
import type { Finder, Found, Grid, Kind } from '../puzzle.ts';
import { isComment } from './lines.ts';
import { LinkData, type PuzzLink } from './pzpr.ts';

/** An address ends at whatever prose, Markdown or a spreadsheet puts round it. */
const ADDRESS =
  /\b(?:puzz\.link|pzv\.jp)\/p(?:\.html)?\?(?:type=\w{1,9}&)?([^\s"'`<>()[\]|\\,&#*]*)|sgtatham\/puzzles\/(?:js|java)\/(\w+)\.html#?([^\s"'`<>()[\]|\\*]*)/gi;
const PUZZ_LINK_PARTS = /^((?:[a-z][^/]*\/){0,2})(\d+)\/(\d+)(?:\/(.*))?$/;

function unescaped(text: string): string {
  return text.replace(/%([2-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** Its code tells it from a faulty puzzle of the right kind. */
function otherKind(name: string): Refusal {
  return new Refusal(`That address is of another kind of puzzle, ${quoted(name)}.`, 'unavailable');
}

function readPuzzLink<Clues>(link: PuzzLink<Clues> | undefined, query: string): Clues {
  const [name = '', ...rest] = query.toLowerCase().split('/');
  const type = name.replace(/_(?:edit|play)$/, '');
  if (type === '') throw new Refusal('That address has no puzzle in it.');
  if (type.startsWith('pzprv')) throw new Refusal("That address holds a game in progress. Give the puzzle's own.");
  if (!link?.types.includes(type)) throw otherKind(type);
  const [, flags, width, height, body = ''] = PUZZ_LINK_PARTS.exec(rest.join('/')) ?? [];
  if (!width || !height) throw new Refusal(`The address has no size. It should go on as in ${type}/9/9/.`);
  if (flags)
    throw new Refusal(`The address asks for a variant, ${quoted(flags.slice(0, -1))}, which is not played here.`);
  const columns = checkRange(BigInt(width), 'The width', ...link.sides);
  const rows = checkRange(BigInt(height), 'The height', ...link.sides);
  if (link.isSquare && rows !== columns) throw new Refusal(`The grid is ${columns}×${rows}. It must be square.`);
  if (body === '') throw new Refusal('That address has a size, but no puzzle in it.');
  const data = new LinkData(body);
  const clues = link.read(data, { rows, columns });
  data.finish();
  return clues;
}

function readTatham<Clues extends Grid>(kind: Kind<Clues>, finder: Finder<Clues>, program: string, id: string): Clues {
  if (program !== finder.tatham) throw otherKind(program);
  if (id.includes('#'))
    throw new Refusal(
      'That link holds a random seed, which only Tatham\'s program can deal. Use its link "by game ID".',
    );
  if (!id.includes(':')) throw new Refusal('That link has no puzzle in it. Use the one "by game ID", under the board.');
  const [found] = finder.inLines([id]);
  return found ? found.read() : kind.read(id);
}

/** The addresses on a line, of whatever kind. One of another kind is refused when it is read. */
export function addressesOn<Clues extends Grid>(
  kind: Kind<Clues>,
  finder: Finder<Clues>,
  text: string,
  line: number,
): Found<Clues>[] {
  // A hashtag is no comment.
  if (!text.includes('/') || (isComment(text.trim()) && !/^\s*#\p{L}/u.test(text))) return [];
  return Array.from(text.matchAll(ADDRESS), ([, query = '', program, id = '']) => ({
    line,
    read: () =>
      program
        ? readTatham(kind, finder, program.toLowerCase(), unescaped(id).replace(/[.;!?]$/, ''))
        : kind.read(kind.write(readPuzzLink(finder.puzzLink, unescaped(query)))),
  }));
}

/** Its address on puzz.link, if it can have one. */
export function addressOf<Clues extends Grid>({ puzzLink }: Finder<Clues>, clues: Clues): string | undefined {
  const data = puzzLink?.write(clues);
  // A chat would take a last dot for the end of a sentence.
  return (
    data && `https://puzz.link/p?${puzzLink?.types[0]}/${clues.columns}/${clues.rows}/${data.replace(/\.$/, './')}`
  );
}
