import type { ReactNode } from 'react';
import { itemAt, range } from '../../core/lists.ts';
import { useTheme, useWindow } from '../../ui/context.ts';
import { Lines } from '../../ui/layout.tsx';
import { RAINBOW } from '../../ui/theme.ts';
import { roomIn } from '../../ui/window-size.ts';

export const CELEBRATION_MS = 1600;
const PIECES = 44;
const ROWS_LEFT_CLEAR = 4;

export function Confetti({ progress }: { progress: number }): ReactNode {
  const theme = useTheme();
  const { columns, rows } = roomIn(useWindow());
  return range(PIECES).map((piece) => {
    // Multiples of irrational numbers scatter evenly, with no random generator.
    const [across, delay] = [(piece * Math.SQRT2) % 1, (piece * Math.PI) % 1];
    const top = Math.floor((progress * 1.8 - delay * 0.8) * rows);
    const left = Math.round(1 + across * (columns - 3) + Math.sin(top + piece));
    if (top < 0 || top >= rows - ROWS_LEFT_CLEAR) return null;
    const glyph = theme.fill(itemAt(RAINBOW, piece))(itemAt([...'★•◆*'], piece + (top >> 1)));
    return <Lines key={piece} position="absolute" top={top} left={left} lines={[glyph]} />;
  });
}
