import { wcagContrast } from 'culori';
import { describe, expect, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { PALETTES } from '../../source/ui/palettes.ts';
import { createTheme } from '../../source/ui/theme.ts';

const XTERM =
  '000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff';
const VGA =
  '000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa 555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff';
const SOLARIZED =
  '073642 dc322f 859900 b58900 268bd2 d33682 2aa198 eee8d5 002b36 cb4b16 586e75 657b83 839496 6c71c4 93a1a1 fdf6e3';
const CAMPBELL =
  '0c0c0c c50f1f 13a10e c19c00 0037da 881798 3a96dd cccccc 767676 e74856 16c60c f9f1a5 3b78ff b4009e 61d6d6 f2f2f2';
const TERMINALS = [
  ['xterm on black', '000000', XTERM],
  ['xterm on white', 'ffffff', XTERM],
  ['VGA on black', '000000', VGA],
  ['VGA on white', 'ffffff', VGA],
  ['Solarized Dark', '002b36', SOLARIZED],
  ['Solarized Light', 'fdf6e3', SOLARIZED],
  ['Campbell', '0c0c0c', CAMPBELL],
];
const HUES = Object.keys(PALETTES.default);
const rgbOf = (hex) => hex.match(/../g).map((pair) => Number.parseInt(pair, 16));
const hexOf = (rgb) => rgb.map((value) => value.toString(16).padStart(2, '0')).join('');

/** The colors that a terminal would give the x, if it draws bold as bright. The text's is absent if it is its own. */
function colorsOf(painted, background, palette) {
  const shade = (index) => {
    if (index >= 232) return hexOf(Array(3).fill(10 * index - 2312));
    return hexOf([36, 6, 1].map((by) => [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / by) % 6]));
  };
  const codes = painted.split('x')[0].match(/[\d;]+/g) ?? [];
  const pen = { paper: background, isBold: codes.includes('1') };
  for (const [code, mode, ...values] of codes.map((text) => text.split(';').map(Number))) {
    const isInk = code < 40 || (code >= 90 && code < 100);
    const basic = (code % 10) + (code >= 90 || (isInk && pen.isBold) ? 8 : 0);
    if (code >= 30)
      pen[isInk ? 'ink' : 'paper'] = mode === 5 ? shade(values[0]) : mode ? hexOf(values) : palette[basic];
  }
  return pen;
}

describe.each(TERMINALS)('%s', (_name, background, hexes) => {
  const palette = hexes.split(' ');
  const reported = { background: rgbOf(background), palette: palette.map(rgbOf) };
  const faintest = (depth, colors, paint) =>
    Math.min(
      ...Object.keys(PALETTES).flatMap((name) =>
        HUES.map((hue) => {
          const { ink, paper } = colorsOf(
            paint(createTheme({ theme: name, preferences: {} }, depth, hue, colors)),
            background,
            palette,
          );
          return ink ? wcagContrast(`#${ink}`, `#${paper}`) : 21;
        }),
      ),
    );
  const text = (theme) => theme.accent('x');
  const chip = (theme) => theme.chip(theme.hue)('x');

  test('16 colors are readable once the terminal has told its palette', () => {
    expect(faintest(4, reported, text)).toBeGreaterThanOrEqual(3);
    expect(faintest(4, reported, (theme) => theme.strong('x'))).toBeGreaterThanOrEqual(2.5);
    expect(faintest(4, reported, chip)).toBeGreaterThanOrEqual(3);
    expect(faintest(4, reported, (theme) => theme.bold(chip(theme)))).toBeGreaterThanOrEqual(3);
    expect(faintest(4, reported, (theme) => theme.chip(theme.hue)(theme.bold('x')))).toBeGreaterThanOrEqual(3);
  });

  test('16 colors can still be made out when it has not', () => {
    expect(faintest(4, undefined, text)).toBeGreaterThanOrEqual(2.4);
    expect(faintest(4, undefined, chip)).toBeGreaterThanOrEqual(2.4);
  });

  test('256 colors are readable, and more so once the background is known', () => {
    expect(faintest(8, undefined, text)).toBeGreaterThanOrEqual(3);
    expect(faintest(8, reported, text)).toBeGreaterThanOrEqual(4.3);
    expect(faintest(8, reported, chip)).toBeGreaterThanOrEqual(3.5);
  });
});

describe('the background setting', () => {
  const themeFor = (background, reported) =>
    createTheme({ theme: 'default', preferences: { background } }, 24, 'blue', { background: reported, palette: [] });
  const tintOf = (theme) => theme.tint('blue', 'faint')('x');
  const CREAM = rgbOf('fdf6e3');

  test.each([
    ['auto', undefined, undefined],
    ['auto', CREAM, 'light'],
    ['light', undefined, 'light'],
    ['dark', undefined, 'dark'],
    ['dark', CREAM, 'dark'],
  ])('%s, where the terminal says %j, gives %s', (chosen, reported, background) => {
    expect(themeFor(chosen, reported).background).toBe(background);
    expect(themeFor(chosen, reported).matted()?.background).toBe(background ? undefined : 'dark');
  });

  test('no region is neon on white', () => {
    const chromas = range(14).map((index) => {
      const [red, green, blue] = themeFor('light').region(index)('x').match(/\d+/g).slice(2, 5).map(Number);
      return green > red ? Math.max(green, blue) - red : 0;
    });
    expect(Math.max(...chromas)).toBeLessThan(100);
  });

  test("the terminal's own shade is used where it agrees", () => {
    expect(tintOf(themeFor('light', CREAM))).toBe(tintOf(themeFor('auto', CREAM)));
    expect(tintOf(themeFor('light', CREAM))).not.toBe(tintOf(themeFor('light', undefined)));
  });
});
