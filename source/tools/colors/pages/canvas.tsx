import { useMemo } from 'react';
import { useTerminalColors, useTheme } from '../../../ui/context.ts';
import { type Display, draw, isPlain, type Painter, type Pen } from '../pen.ts';
import { paletteFrom } from '../reported.ts';
import { styleOf } from '../styles.ts';

/** Ink carries these styles from cell to cell, and no others. */
const INK_STYLES = /^(?:[1-57-9]|53)$/;
const NEAREST_STYLE: Readonly<Record<string, string>> = { underline: '4', blink: '5' };

export interface Canvas extends Display {
  paint: Painter;
}

function forInk({ text, background, styles = [] }: Pen): Pen {
  const nearest = styles.map((code) => NEAREST_STYLE[styleOf(code).family ?? ''] ?? code);
  return { text, background, styles: nearest.filter((code) => INK_STYLES.test(code)) };
}

/** This terminal's depth and palette, and a painter for it. */
export function useCanvas(): Canvas {
  const { depth } = useTheme();
  const colors = useTerminalColors();
  return useMemo(() => {
    const display = { depth, palette: paletteFrom(colors) };
    return { ...display, paint: (pen, text) => (isPlain(forInk(pen)) ? text : draw(forInk(pen), text, display)) };
  }, [depth, colors]);
}
