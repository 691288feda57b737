import manifest from '../../package.json' with { type: 'json' };
import { listingNamed } from '../catalog.ts';
import { clockTime } from '../core/dates.ts';
import { statusOf } from '../core/session.ts';
import { unusualOptions, variantOf } from '../core/setup.ts';
import { counted, sentences } from '../core/words.ts';
import { type Daily, isUsual } from './dailies.ts';
import type { Play } from './plays.ts';

/** Bash, zsh and fish all read this as the text itself. */
export function forShell(text: string): string {
  if (/^\w[\w.,:/-]*$/.test(text)) return text;
  return text.replace(/[^'\\]+|['\\]/g, (part) => (/^['\\]$/.test(part) ? `\\${part}` : `'${part}'`));
}

export function flag(name: string, value: string): string {
  return `--${name}${value.startsWith('-') ? '=' : ' '}${forShell(value)}`;
}

export function dailyCommand(daily: Daily): string {
  const { game, date, level } = daily;
  return sentences(
    manifest.name,
    game,
    !listingNamed(game)?.dailyAliasOf && '--daily',
    date,
    !isUsual(daily) && flag('level', level),
  );
}

/** The command that deals the same game. */
function commandFor({ game, session: { rules, setup } }: Play, puzzle: string | undefined): string {
  const start = `${manifest.name} ${game.name}`;
  if (puzzle) return `${start} ${flag('puzzle', puzzle)}`;
  if (setup.daily) return dailyCommand({ game: game.name, date: setup.daily, level: setup.level });
  const options = unusualOptions(rules, setup).map(([name, typed]) =>
    setup.options[name] === true ? `--${name}` : flag(name, typed),
  );
  return [start, flag('level', setup.level), ...options, flag('seed', setup.seed)].join(' ');
}

export function hintsUsed({ session }: Play): string {
  if (session.hints > 0) return `${counted(session.hints, 'hint')} used.`;
  return session.assisted ? 'Some help was used.' : 'No hints used.';
}

/** The title tells `open` which kind it is. */
function labeled({ game }: Play, puzzle: string): string {
  return `${game.title}: ${puzzle}`;
}

export interface Copies {
  puzzle: string;
  /** With its marks, if it has any. */
  position?: string;
  link?: string;
}

/** A game under way, as texts that `open` reads back. */
export async function copiesOf(play: Play): Promise<Copies | undefined> {
  const { rules, turn } = play.session;
  const written = await rules.writtenOut?.(turn.state);
  if (!written) return undefined;
  const puzzle = labeled(play, written.puzzle);
  return { puzzle, position: written.marks[0] && [puzzle, ...written.marks].join('\n'), link: written.address };
}

/** A finished game's result, which gives nothing away. Where the seed now deals another board, the command has the board. */
export function shareOf(play: Play, isSeedTrue = true): string[] {
  const { rules, setup, turn } = play.session;
  const { score, picture = [], board } = rules.share?.(turn.state) ?? {};
  const puzzle = setup.puzzle ?? (isSeedTrue ? undefined : board);
  const won = statusOf(play.session) === 'won';
  const time = play.seconds >= 1 ? ` in ${clockTime(Math.round(play.seconds))}` : '';
  const isDaily = Boolean(setup.daily || play.game.dailyAliasOf);
  const day = setup.daily && setup.daily !== setup.seed ? `${setup.daily}, ${setup.level}` : setup.seed;
  const subject = isDaily ? `${play.game.title} ${day}` : `${play.game.title}, ${variantOf(rules, setup)}`;
  return [
    `${subject}: ${score ?? (won ? `won${time}` : 'lost')}${play.heading.practice ? ' (played on from a review)' : isDaily && !setup.daily ? ' (practice)' : ''}`,
    ...picture,
    hintsUsed(play),
    // A later release may deal the seed otherwise. A daily's board would spoil it, and an own puzzle is in its command.
    ...(board && !isDaily && !puzzle ? [labeled(play, board)] : []),
    commandFor(play, puzzle),
  ];
}
