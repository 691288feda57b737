// The number of the link that made a mark, in small print beside the mark.
import sliceAnsi from 'slice-ansi';
import { raised } from '../../ui/glyphs.ts';
import type { Edge as Gutter } from '../../ui/grid/edges.ts';
import type { Sight } from './sight.ts';

function printFor({ emphasis, theme }: Sight, site: number): string {
  return raised(String(emphasis.numbered?.get(site) ?? ''), theme.ascii);
}

/** At the top right of a cell, unless that would hide its mark. */
export function numberedCell(sight: Sight, cell: number, lines: readonly string[]): readonly string[] {
  const { tile, theme } = sight;
  const print = printFor(sight, cell);
  if (print === '' || 2 * print.length >= tile.width) return lines;
  const [top = ''] = lines;
  return lines.with(0, sliceAnsi(top, 0, tile.width - print.length) + theme.badge('gold')(print));
}

/** A line that is not yet the player's is dashed. Only a long enough edge has room for the number. */
export function numberedEdge(sight: Sight, site: number, gutter: Gutter, isFlat: boolean): Gutter {
  const { tile, theme } = sight;
  const print = printFor(sight, site);
  if (print === '') return gutter;
  const sign = (gutter.sign ?? '') + print;
  const hasRoom = isFlat ? sign.length < tile.width : sign.length === 1 && tile.height > 1;
  return { ...gutter, isDashed: true, ...(hasRoom && { sign, signInk: theme.bold }) };
}
