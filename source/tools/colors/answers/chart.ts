import type { Answer } from '../../../core/command.ts';
import { CHARTS, type ChartName } from '../charts.ts';
import { readSgr } from '../decode/sgr.ts';
import { BLACK, type Color, hexOf } from '../palette.ts';
import { commandPainter, DEPTH_NAMES, type Display, describeDegrading, describePen, type Pen, sgrOf } from '../pen.ts';
import { AA, contrastOf, describeContrast, ratioText } from '../perception.ts';
import { describePalette, describePaper } from '../reported.ts';
import { paintSwatch } from '../swatches.ts';

const COLUMNS = 76;
const USAGE: Partial<Record<ChartName, string>> = {
  '256': 'Use 38;5;n for text and 48;5;n for the background.',
  true: 'Use 38;2;r;g;b for text.',
};

export function chartAnswer(name: ChartName, display: Display, on?: Color): Answer {
  const { depth, palette } = display;
  const { heading, rows, legend } = CHARTS[name]({ columns: COLUMNS, rows: 0, palette, on });
  const paint = commandPainter(display);
  const drawn = rows.flatMap(({ title, swatches, gapAbove }) => {
    const ends = [swatches[0], swatches.at(-1)].map((swatch) => sgrOf(swatch?.pen ?? {}));
    return [
      gapAbove && '',
      title + swatches.map((swatch) => paintSwatch(swatch, paint)).join(''),
      name === 'true' && title.trim() !== '' && `      ${ends.join(' to ')}`,
    ];
  });

  const paper = on ?? (name === 'theme' ? (palette.background ?? BLACK) : undefined);
  const contrastFor = ({ text, background = paper }: Pen): number | undefined =>
    text && background && contrastOf(text, background, palette);
  const pens = rows.flatMap(({ swatches }) => swatches.map(({ pen }) => pen));
  const failing = (): string[] =>
    pens.flatMap((pen) => {
      const contrast = contrastFor({ text: pen.background ? undefined : pen.text }) ?? AA;
      return contrast < AA ? `${sgrOf(pen)} (${ratioText(contrast)})` : [];
    });
  const approximate = pens.some((pen) => describeDegrading(pen, display));
  const judging = [
    paper && name === 'theme' && `Contrast on ${describePaper(palette, on)}.`,
    paper && name !== 'theme' && `These fail AA on ${hexOf(paper, palette)}: ${failing().join(', ') || 'none'}.`,
    (paper || (depth > 0 && name !== 'styles' && (name !== 'true' || approximate))) && describePalette(palette),
  ];
  const lines = [
    heading,
    ...drawn,
    USAGE[name],
    (depth > 0 || name === 'theme') && legend,
    ...judging,
    approximate && (depth === 0 ? 'Color is off; --color always draws it.' : `Approximated in ${DEPTH_NAMES[depth]}.`),
  ];
  const spoken = (pen: Pen): string => {
    const contrast = contrastFor(pen);
    return `${sgrOf(pen)} is ${describePen(pen)}${contrast ? `, ${describeContrast(contrast)}` : ''}.`;
  };
  return {
    text: lines.flatMap((line) => (typeof line === 'string' ? line.trimEnd() : [])).join('\n'),
    spoken: () => [...pens.map(spoken), ...judging.filter(Boolean)].join('\n'),
    // Only worked out if it is asked for.
    get json() {
      const samples = pens.map((pen) => ({
        codes: readSgr(sgrOf(pen)).flatMap(({ codes }) => codes),
        description: describePen(pen),
        hex: name === 'theme' && pen.text ? hexOf(pen.text, palette) : undefined,
        contrast: contrastFor(pen),
      }));
      return { chart: name, samples, background: paper && hexOf(paper, palette), palette: palette.source };
    },
  };
}
