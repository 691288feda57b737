// Reads a PDF back with Poppler, which shares no code with what wrote it.
import { execFileSync } from 'node:child_process';
import { needs } from './system.ts';

function poppler(program, args, bytes) {
  needs(program);
  return execFileSync(program, args, { input: bytes, maxBuffer: 2 ** 28 });
}

/** The text of each page, with single spaces. */
export function pagesIn(bytes) {
  const text = poppler('pdftotext', ['-raw', '-', '-'], bytes).toString();
  return text
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' ').trim());
}

/** For each page, its words with their boxes, in points from the top left. */
export function wordsIn(bytes) {
  const pages = poppler('pdftotext', ['-bbox', '-', '-'], bytes).toString().split('<page').slice(1);
  return pages.map((page) =>
    [...page.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g)].map(([, ...parts]) => {
      const [left, top, right, bottom] = parts.map(Number);
      return { text: parts[4], left, top, right, bottom };
    }),
  );
}

/** The first page's pixels, two to a point, as whether each is dark. */
export function inkIn(bytes) {
  const image = poppler('pdftoppm', ['-gray', '-r', '144', '-l', '1', '-'], bytes);
  const [header, width, height] = /^P5\s(\d+)\s(\d+)\s255\s/.exec(image.toString('latin1', 0, 30));
  return {
    width: +width,
    height: +height,
    isDark: (x, y) => image[header.length + Math.round(y) * width + Math.round(x)] < 70,
  };
}
