import { range } from '../../core/lists.ts';
import { sentences } from '../../core/words.ts';
import { large } from '../../ui/art/lettering.ts';
import { beside } from '../../ui/art/pixels.ts';
import type { Scene } from '../../ui/board.ts';
import type { Size } from '../../ui/context.ts';
import { apart, centered, padded, widthOf } from '../../ui/measure.ts';
import { atFocus, keySpot, spot } from '../../ui/pointer.ts';
import type { Hue, Theme } from '../../ui/theme.ts';
import type { Ball } from './art.ts';
import { letterOf, sayTake } from './notation.ts';
import { drawRack, rackFor } from './rack.ts';
import {
  type BallsFocus,
  type BallsState,
  hasPiles,
  lastRound,
  mostToTake,
  type Player,
  remainingIn,
  type Take,
  winnerOf,
} from './state.ts';

export interface BallsScene extends Scene<BallsState, BallsFocus> {
  /** The take that Enter would play. While it is being typed it may be too large. */
  chosen?: Take;
  /** How many of the last round's balls have yet to vanish. */
  leaving?: number;
}

const HUES: Readonly<Record<Player, Hue>> = { 1: 'teal', 2: 'orange' };
const CARD_COLUMNS = 13;
const TAG_COLUMNS = 12;
const NARROWEST_WITH_CARDS = 72;
const SHORTEST_WITH_COUNT = 16;

function shortName(player: Player, { opponent }: BallsState): string {
  return opponent ? (player === 1 ? 'You' : 'Computer') : `Player ${player}`;
}

/** The take to star: a hint's once it is told, or in a review one that won by force. */
function bestOf({ focus, stage }: BallsScene): BallsFocus | undefined {
  return stage === 'reason' || (stage === 'review' && focus?.wins) ? focus : undefined;
}

/** Balls leave a pile from its front, so the places that are left are its last ones. */
function ballsOf(scene: BallsScene, pile: number): Ball[] {
  const { state, chosen, stage, leaving = 0 } = scene;
  const full = state.full[pile] ?? 0;
  const round = lastRound(state);
  const takers = state.takes.flatMap((take) => (take.pile === pile ? range(take.count).map(() => take) : []));
  const star = bestOf(scene);
  const firstStar = full - (star?.piles[pile] ?? 0);
  const most = mostToTake(state, pile);
  // At the end the rack shows who took what, with a star on the last ball.
  const isSettled = stage !== 'review' && remainingIn(state) === 0;

  return range(full).map((place): Ball => {
    const starred = star?.take.pile === pile && place >= firstStar && place < firstStar + star.take.count;
    const taker = takers[place];
    if (taker) {
      if (isSettled)
        return { look: 'taken', hue: HUES[taker.player], starred: taker === round.at(-1) && place === full - 1 };
      if (!round.includes(taker)) return { look: 'gone', hue: 'gray' };
      const lingers = stage === 'review' || takers.length - place <= leaving;
      return { look: lingers ? 'taken' : 'gone', hue: HUES[taker.player], starred };
    }
    const count = place - takers.length + 1;
    const isOffered = chosen?.pile === pile && count <= most;
    const marks = { starred, count: isOffered ? count : undefined };
    if (isOffered && count <= chosen.count && chosen.count <= most)
      return { look: 'taken', hue: HUES[state.turn], ...marks };
    const isLast = place === full - 1 && !hasPiles(state);
    return { look: 'here', hue: starred ? 'violet' : !isLast ? 'pink' : state.lastLoses ? 'red' : 'gold', ...marks };
  });
}

function pileLabel({ state, chosen, focus, stage }: BallsScene, pile: number, theme: Theme): string {
  const letter = letterOf(pile);
  const isHinted = stage !== 'review' && focus?.wins && focus.take.pile === pile;
  const text = `${isHinted ? '★' : ' '}${letter} `;
  const paint = chosen?.pile === pile ? theme.badge(HUES[state.turn]) : state.piles[pile] ? theme.bold : theme.muted;
  return `${keySpot(letter.toLowerCase(), paint(text))} `;
}

function nameTag({ state, stage }: BallsScene, player: Player, theme: Theme): string {
  const winner = winnerOf(state);
  // A review is about the take just made.
  const mover = (stage === 'review' ? lastRound(state)[0]?.player : undefined) ?? state.turn;
  const name = shortName(player, state);
  if ((winner ?? mover) !== player) return theme.text(HUES[player])(name);
  return theme.badge(HUES[player])(theme.bold(` ${winner ? '★' : '▸'} ${name} `));
}

/** A side's name over its latest takes. */
function card(scene: BallsScene, player: Player, rows: number, theme: Theme): string[] {
  const { state } = scene;
  const takes = state.takes
    .filter((take) => take.player === player)
    .map(({ pile, count }) =>
      sentences(hasPiles(state) && theme.muted(letterOf(pile)), theme.text(HUES[player])('●'.repeat(count))),
    );
  return [nameTag(scene, player, theme), '', ...takes.slice(Math.max(0, takes.length - rows + 2))];
}

function chooser(state: BallsState, { pile, count }: Take, theme: Theme): string {
  const most = mostToTake(state, pile);
  const counts = range(most, 1).map((each) =>
    spot('count', each === count ? atFocus(theme.badge(HUES[state.turn])(`[${each}]`)) : ` ${each} `, each),
  );
  return sentences(
    theme.bold('Take'),
    counts.join(''),
    (count < 1 || count > most) && atFocus(theme.bad(`${count}?`)),
    hasPiles(state) && theme.bold(`from ${letterOf(pile)}`),
  );
}

function legend(scene: BallsScene, theme: Theme): string {
  const { state } = scene;
  const star = bestOf(scene);
  return [
    ...lastRound(state).map((take) =>
      theme.text(HUES[take.player])(`${shortName(take.player, state)}: ${sayTake(take, state)}`),
    ),
    ...(star ? [`★ Best: ${sayTake(star.take, state)}`] : []),
  ].join('   ');
}

function bottomLine(scene: BallsScene, theme: Theme): string {
  if (scene.chosen) return chooser(scene.state, scene.chosen, theme);
  return scene.stage === 'review' ? legend(scene, theme) : '';
}

export function view(scene: BallsScene, room: Size, theme: Theme): string[] {
  const { state } = scene;
  const hasCards = room.columns >= NARROWEST_WITH_CARDS;
  const columns = room.columns - (hasCards ? 2 * (CARD_COLUMNS + 1) : 0);
  const hasCount = hasCards && !hasPiles(state) && room.rows >= SHORTEST_WITH_COUNT;
  const rack = rackFor(state.full, {
    columns,
    rows: room.rows - (hasCount ? 6 : 2) - Number(room.rows > 8 && !hasCount),
  });

  const left = String(remainingIn(state));
  const afterCount = `left${theme.muted(` · last ball ${state.lastLoses ? 'loses' : 'wins'}`)}`;
  const tally = `${theme.bold(left)} ${afterCount}`;
  const tag = (player: Player): string => centered(nameTag(scene, player, theme), TAG_COLUMNS);
  const width = Math.min(columns, Math.max(rack.columns + 8, hasCards ? 48 : 56));
  const heading = hasCount
    ? beside([large(theme, left), ['', afterCount, ''].map((line) => padded(line, widthOf(afterCount)))], 2)
    : [hasCards ? tally : apart(tag(1) + centered(tally, width - 2 * TAG_COLUMNS), tag(2), width)];
  const spare = room.rows - heading.length - rack.rows - 1;
  const center = (lines: readonly string[]): string[] => lines.map((line) => centered(line, width));
  const margins = Math.max(0, width - rack.columns);
  const middle = [
    ...center(spare > 1 ? [...heading, ''] : heading),
    ...drawRack(
      theme,
      rack,
      state.full.map((_, pile) => ballsOf(scene, pile)),
      hasPiles(state) ? state.full.map((_, pile) => pileLabel(scene, pile, theme)) : [],
    ).map((line) => ' '.repeat(margins >> 1) + line + ' '.repeat((margins + 1) >> 1)),
    ...center([...(spare > 0 ? [''] : []), bottomLine(scene, theme)]),
  ];
  if (!hasCards) return middle;

  const [first, second] = [card(scene, 1, middle.length, theme), card(scene, 2, middle.length, theme)];
  return middle.map((line, row) =>
    [centered(first[row] ?? '', CARD_COLUMNS), line, centered(second[row] ?? '', CARD_COLUMNS)].join(' '),
  );
}
