// Icons as pixels in the arcade's hues. The renderer is WebAssembly, so they are the same on every machine.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { remembered } from '../../source/core/remembered.ts';
import { HUES, type Hue } from '../../source/ui/palettes.ts';

export const SETS: Readonly<Record<string, string>> = {
  emoji: '@iconify-json/fluent-emoji-flat',
  mdi: '@iconify-json/mdi',
};
export const PIXELS = 64;
export const CLEAR = -1;

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string }>;
}

const require = createRequire(import.meta.url);
await initWasm(fs.readFileSync(require.resolve('@resvg/resvg-wasm/index_bg.wasm')));

const setNamed = remembered(
  (name: string): IconSet => JSON.parse(fs.readFileSync(require.resolve(`${SETS[name]}/icons.json`), 'utf8')),
);

/** By angle on the color wheel, up to which each row holds: the hue of a dark color, a pale one, and any other. */
const WHEEL: readonly (readonly [number, Hue, Hue, Hue])[] = [
  [8, 'ruby', 'pink', 'red'],
  [37, 'wood', 'orange', 'orange'],
  [66, 'wood', 'gold', 'gold'],
  [162, 'felt', 'green', 'green'],
  [188, 'teal', 'teal', 'teal'],
  [246, 'blue', 'blue', 'blue'],
  [300, 'violet', 'violet', 'violet'],
  [335, 'ruby', 'pink', 'pink'],
  [360, 'ruby', 'pink', 'red'],
];

function hueOf(red: number, green: number, blue: number): Hue {
  const top = Math.max(red, green, blue);
  const chroma = top - Math.min(red, green, blue);
  // The emoji's black is a dark purple.
  if (top < (top === blue ? 125 : 105)) return 'coal';
  if (chroma < 42) return top > 205 ? 'snow' : 'gray';
  const sixths =
    top === red ? (green - blue) / chroma : top === green ? 2 + (blue - red) / chroma : 4 + (red - green) / chroma;
  const angle = (60 * sixths + 360) % 360;
  const [, dark, pale, other] = WHEEL.find(([upTo]) => angle < upTo) as (typeof WHEEL)[number];
  return top < (dark === 'felt' ? 160 : 205) ? dark : chroma < 135 ? pale : other;
}

const hueNumberOf = remembered((rgb: number) => HUES.indexOf(hueOf(rgb & 255, (rgb >> 8) & 255, rgb >> 16)));

/** For an icon such as `mdi:cat:orange`, each pixel's place in `HUES`, or `CLEAR`. One with colors of its own names none. */
export const pixelsOf = remembered((icon: string): Int8Array => {
  const [set = '', name = '', hue] = icon.split(':');
  const { width, height, icons } = setNamed(set);
  const body = icons[name]?.body;
  if (!body) throw new Error(`There is no icon ${icon}.`);
  const frame = `width="${PIXELS}" height="${PIXELS}" viewBox="0 0 ${width} ${height}"`;
  // Without smoothing, no pixel is a blend of two colors.
  const renderer = new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${body}</svg>`, { shapeRendering: 1 });
  const image = renderer.render();
  const rgba = Buffer.from(image.pixels);
  image.free();
  renderer.free();
  const own = HUES.indexOf(hue as Hue);
  const pixels = new Int8Array(PIXELS * PIXELS).fill(CLEAR);
  for (let at = 0; at < pixels.length; at++) {
    if ((rgba[4 * at + 3] as number) > 127) pixels[at] = hue ? own : hueNumberOf(rgba.readUIntLE(4 * at, 3));
  }
  return pixels;
});
