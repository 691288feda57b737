import type { ReactNode } from 'react';
import { itemAt, range } from '../core/lists.ts';
import { statusOf } from '../core/session.ts';
import { greeting, sentences } from '../core/words.ts';
import type { Play } from '../store/plays.ts';
import { complaint } from '../ui/complaint.ts';
import { useRoom, useTheme, useWindow } from '../ui/context.ts';
import { Lines } from '../ui/layout.tsx';
import { clipped, evenWidth, wrapped } from '../ui/measure.ts';
import { roomIn } from '../ui/stage.ts';
import { RAINBOW, type Theme } from '../ui/theme.ts';

export const CAPTION_ROWS = 3;
export const CELEBRATION_MS = 1600;
const CONFETTI_PIECES = 44;

export interface CaptionProps {
  play: Play;
  name: string;
  refusal?: string;
  /** The board is still showing the move, and words would give the result away. */
  withheld: boolean;
  /** Milliseconds since the board finished showing the move. */
  sinceMove: number;
}

function Confetti({ progress }: { progress: number }): ReactNode {
  const theme = useTheme();
  const { columns, rows } = roomIn(useWindow());
  return range(CONFETTI_PIECES).map((piece) => {
    // Multiples of irrational numbers scatter evenly, with no random generator.
    const [across, delay] = [(piece * Math.SQRT2) % 1, (piece * Math.PI) % 1];
    const top = Math.floor((progress * 1.8 - delay * 0.8) * rows);
    const left = Math.round(1 + across * (columns - 3) + Math.sin(top + piece));
    if (top < 0 || top >= rows - CAPTION_ROWS) return null;
    const glyph = theme.fill(itemAt(RAINBOW, piece))(itemAt([...'★•◆*'], piece + (top >> 1)));
    return <Lines key={piece} position="absolute" top={top} left={left} lines={[glyph]} />;
  });
}

function banner({ session, standing }: Play, theme: Theme): string {
  const won = statusOf(session) === 'won';
  const headline = session.game.headline?.(session.turn.state);
  const [text, hue] =
    headline || won ? [`★ ${headline ?? 'You win'} ★`, 'gold' as const] : ['Game over', 'red' as const];
  return sentences(theme.badge(hue)(theme.bold(` ${text.toUpperCase()} `)), standing && ` ${theme.bold(standing)}`);
}

/** What is said under the board: a refusal, a hint, the result, or what just happened. */
export function Caption({ play, name, refusal, withheld, sinceMove }: CaptionProps): ReactNode {
  const theme = useTheme();
  const { columns } = useRoom();
  const { game, turn, hint } = play.session;
  const status = statusOf(play.session);

  const evenly = (text: string, rows = CAPTION_ROWS): string[] => wrapped(text, evenWidth(text, columns), rows);
  const lines = (): string[] => {
    if (withheld) return [];
    if (refusal) return complaint(theme, refusal, columns, CAPTION_ROWS);
    if (hint) return evenly(`${theme.strong(`Hint: ${hint.move}.`)} ${hint.reason}`);
    const position = game.describe(turn.state);
    if (status !== 'playing') return [clipped(banner(play, theme), columns), ...evenly(position, CAPTION_ROWS - 1)];
    const welcome = play.resumedFrom ? 'Welcome back.' : game.greets && !turn.from && greeting(name);
    return evenly(sentences(welcome, position));
  };
  const shown = lines().filter(Boolean);

  return (
    <>
      <Lines lines={shown} height={CAPTION_ROWS} alignItems="center" paddingTop={shown.length < CAPTION_ROWS ? 1 : 0} />
      {status === 'won' && sinceMove >= 0 && sinceMove < CELEBRATION_MS && (
        <Confetti progress={sinceMove / CELEBRATION_MS} />
      )}
    </>
  );
}
