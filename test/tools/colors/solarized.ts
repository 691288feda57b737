import { unpackRgb } from '../../../source/tools/colors/palette.ts';

export const SOLARIZED = (
  '#073642 #dc322f #859900 #b58900 #268bd2 #d33682 #2aa198 #eee8d5 ' +
  '#002b36 #cb4b16 #586e75 #657b83 #839496 #6c71c4 #93a1a1 #fdf6e3'
).split(' ');

const palette = SOLARIZED.map((hex) => unpackRgb(Number.parseInt(hex.slice(1), 16)));

export const SOLARIZED_LIGHT = { palette, background: palette[15] };
