// Draws a booklet with PDFKit. Nothing else imports that library, and this file loads only for printing.
import * as pdfkit from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import helvetica from 'pdfkit/standard-fonts/Helvetica';
import helveticaBold from 'pdfkit/standard-fonts/HelveticaBold';
import { listed } from '../../core/words.ts';
import type { Work } from '../../core/work.ts';
import { bookletOf, type Chapter, PAPERS, type Paper } from './booklet.ts';
import { lettered, type Measure } from './lettering.ts';
import { BLACK, type Font, type Gray, type Path, type Shape, type Text } from './shapes.ts';

type Document = PDFKit.PDFDocument;

export interface Pdf {
  bytes: Promise<Uint8Array>;
  pages: number;
  puzzlePages: number;
}

// Its published types lack these two.
const { PDFDocument, registerStdFonts } = pdfkit as unknown as {
  PDFDocument: Document;
  registerStdFonts(...metrics: object[]): void;
};
// PDFKit would look for these in its own folder, which a bundle does not have.
registerStdFonts(helvetica, helveticaBold);

/** As CMYK, so that a color printer uses only its black. */
function inkOf(gray: Gray = BLACK): [number, number, number, number] {
  return [0, 0, 0, Math.round(100 * (1 - gray))];
}

function withFont(document: Document, { size, isBold }: Font): Document {
  return document.font(isBold ? 'Helvetica-Bold' : 'Helvetica', size);
}

export function measureOf(document: Document = new PDFDocument()): Measure {
  return (text, font) => withFont(document, font).widthOfString(text);
}

function drawText(document: Document, shape: Text): void {
  const { x, y, gray, anchor } = shape;
  const text = lettered(shape.text) ?? '';
  const width = withFont(document, shape).widthOfString(text);
  const left = x - (anchor === 'middle' ? width / 2 : anchor === 'end' ? width : 0);
  document.fillColor(inkOf(gray)).text(text, left, y, { lineBreak: false, baseline: 'alphabetic' });
}

function drawPath(document: Document, { path, fill, stroke }: Path): void {
  if (fill !== undefined) document.fillColor(inkOf(fill));
  if (stroke) {
    const { width, gray, dash, isRound } = stroke;
    document
      .strokeColor(inkOf(gray))
      .lineWidth(width)
      .lineJoin(isRound ? 'round' : 'miter');
    if (dash) document.lineCap('butt').dash(dash, { space: dash, phase: dash / 2 });
    else document.lineCap(isRound ? 'round' : 'square').undash();
  }
  document.path(path)[fill === undefined ? 'stroke' : stroke ? 'fillAndStroke' : 'fill']();
}

function draw(document: Document, shapes: readonly Shape[]): void {
  for (const shape of shapes) {
    if ('text' in shape) drawText(document, shape);
    else if ('path' in shape) drawPath(document, shape);
    else {
      const { x, y, scale = 1 } = shape;
      draw(document.save().transform(scale, 0, 0, scale, x, y), shape.shapes);
      document.restore();
    }
  }
}

/** It pauses after each page. */
export function* pdfOf(chapters: readonly Chapter[], paper: Paper): Work<Pdf> {
  const { width, height } = PAPERS[paper];
  const info = {
    Title: listed(
      chapters.map(({ title }) => title),
      'and',
    ),
    Creator: 'Puzzle Arcade',
  };
  const document = new PDFDocument({ size: [width, height], autoFirstPage: false, lang: 'en', info });
  const bytes = toBytes(document);
  const { pages, puzzlePages } = bookletOf(chapters, paper, measureOf(document));
  for (const [index, { bookmarks, parts }] of pages.entries()) {
    document.addPage();
    for (const bookmark of bookmarks) document.outline.addItem(bookmark);
    for (const part of parts) draw(document, part());
    yield (index + 1) / pages.length;
  }
  document.end();
  return { bytes, pages: pages.length, puzzlePages };
}
