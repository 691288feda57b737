import type { Room } from './context.ts';

export type Arrangement = 'above' | 'beside';

/** How a room is shared between a board and the words about it. */
export interface Panes {
  arrangement: Arrangement;
  board: Room;
  words: { columns: number; rows: number };
}

/** For a wide board: above the words, but beside a review where only that leaves room for its graph. */
export function arrangeWide(_state: unknown, { compact, rows }: Room, reviewing: boolean): Arrangement {
  return reviewing && !compact && rows < TALL_ROOM ? 'beside' : 'above';
}

const TALL_ROOM = 32;
const WIDEST_CAPTION = 100;
const WIDEST_PANEL = 44;
const TALLEST_PANEL = 30;

export function panesFor(arrangement: Arrangement, room: Room, captionRows = room.compact ? 3 : 4): Panes {
  if (arrangement === 'above') {
    const rows = captionRows + (room.rows >= TALL_ROOM ? 1 : 0);
    return {
      arrangement,
      board: { ...room, rows: room.rows - rows },
      words: { columns: Math.min(room.columns, WIDEST_CAPTION), rows },
    };
  }
  const columns = Math.min(WIDEST_PANEL, Math.max(room.compact ? 22 : 25, Math.floor(room.columns * 0.3)));
  return {
    arrangement,
    board: { ...room, columns: room.columns - columns - 1 },
    words: { columns, rows: Math.min(room.rows, TALLEST_PANEL) },
  };
}
