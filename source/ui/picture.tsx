import { Transform } from 'ink';
import type { ReactNode } from 'react';
import { useTheme } from './context.ts';
import { drawable } from './glyphs.ts';
import { Row } from './layout.tsx';
import { widthOf } from './measure.ts';
import { forRecentLines } from './recent.ts';

const measured = forRecentLines(widthOf);
const inUnicode = forRecentLines((line) => drawable(line, false));
const inAscii = forRecentLines((line) => drawable(line, true));

/**
 * Art that is known to fit its room. Ink lays out a blank of its size and takes the lines only as it writes the frame,
 * so a change of the picture needs no new layout.
 */
export function Picture({ lines }: { lines: readonly string[] }): ReactNode {
  const shown = lines.map(useTheme().ascii ? inAscii : inUnicode);
  return (
    <Row width={Math.max(0, ...shown.map(measured))}>
      <Transform transform={(_, row) => shown[row] ?? ''}>{' \n'.repeat(lines.length).slice(0, -1)}</Transform>
    </Row>
  );
}
