import { describe, expect, test } from 'vitest';
import { Decoder, LONGEST_LINE } from '../../../source/tools/colors/decode/decoder.ts';
import { decodeTyped } from '../../../source/tools/colors/decode/typed.ts';
import { describePen } from '../../../source/tools/colors/pen.ts';
import { objectsOf, spansOf, textOf } from './decoding.ts';

test.each([
  ['38:2:255:136:0', '#ff8800'],
  ['38:2:0:255:0:0', '#ff0000'],
  ['38;2::255:0:0;1', 'bold #ff0000'],
  ['1;58;2;255;0;0', 'bold (underline in #ff0000)'],
  ['4;4:3;58:5:9;59', 'curly underline'],
  ['5;6;20;51;12', 'rapid blink fraktur framed alternative font 2'],
  ['6;20;26;52;12;60;73;25;23;50;54;10;65;75', 'reset'],
  ['4;38;5;200', 'underline, color 200'],
  ['77:1:4;31', 'red'],
  ['31;38;7;1;4', 'red'],
  ['38;3;1;4;5;32', 'green'],
  ['38;5;300;4', 'underline'],
  ['31m\x1b7\x1b[32m\x1b8\x1b[1', 'bold red'],
  ['31m\x1bc\x1b[1', 'bold'],
])('%j draws %s', (codes, look) => expect(spansOf(`\x1b[${codes}mx`)).toEqual([['x', look]]));

test.each([
  ['\x1b[K', 'erase to the end of the line'],
  ['\x1b[#{', "save the colors and styles on xterm's stack"],
  ['\x1b[#}', "restore the colors and styles from xterm's stack"],
  ['\x1b[2J', 'erase the whole screen'],
  ['\x1b[3A', 'cursor up 3 lines'],
  ['\x1b[;7H', 'cursor to row 1, column 7'],
  ['\x1b[?25l', 'hide the cursor'],
  ['\x1b[22;0;0t', 'save the window title'],
  ['\x1b[?3;4l', 'turn off 132 columns and smooth scrolling'],
  ['\x1b[?1049;2004h', 'turn on the alternate screen and bracketed paste'],
  ['\x1b]8;id=1;https://example.com/?a;b\x1b\\', 'start a hyperlink to https://example.com/?a;b'],
  ['\x1b]8;;\x07', 'end the hyperlink'],
  ['\x1b]2;Hi\x07', 'set the window title to "Hi"'],
  ['\x1b]52;c;aGk=\x07', 'set the clipboard'],
  ['\x1b[77m', '77 is not a known color or style code'],
  ['\x1b[1;2y', 'unknown control sequence'],
  ['\x1b[31', 'unfinished sequence'],
  ['\r', 'carriage return: cursor to the start of the line'],
])('%j is named', async (sequence, description) => {
  expect(await objectsOf(sequence)).toMatchObject([{ sequence, description }]);
});

test.each([
  String.raw`\033[1;31mHi\033[0m`,
  String.raw`"\x1B[1;31mHi\x1b[m";`,
  String.raw`std::cout << "\033[1;31mHi\033[0m" << std::endl;`,
  String.raw`cout << "\033[1;31m" << "Hi" << "\033[0m" << endl;`,
  String.raw`print("\033[1;31m" + 'Hi' + "\033[0m")`,
  String.raw`print(f'\N{ESC}[1m\u001b[31mHi\33[0m')`,
  String.raw`echo -e "\\e[1;31mHi\\E[0m"`,
  String.raw`export PS1='\[\e]0;title\a\]\[\033[01;31m\]Hi\[\033[00m\]'`,
  String.raw`\001\e[1;31m\002Hi`,
  String.raw`\e]8;;http://example.com\e\\\e[1;31mHi`,
  '%{\\e[1;31m%}Hi',
  String.raw`echo '\0033[1;31mHi'`,
  String.raw`print("\27[1;31mHi")`,
  '#033[1;31mHi#033[0m',
  '<0x1b>[1;31mHi<ESC>[0m',
  '033 1;31mHi033 0m',
  'ESC [ 1 ; 31 mHi',
  '^[[1;31m^[[KHi^[(B^[[m',
])('reads the source text %s', (text) => expect(spansOf(text)).toEqual([['Hi', 'bold red']]));

test.each([
  [
    String.raw`std::cout << "\033[31m" << "No " << user.name() << "\033[0m" << std::endl;`,
    '<text: red>No {user.name()}<reset>',
  ],
  [String.raw`cout << RED << "a" << endl << "b\033[0m";`, '{RED}a\nb<reset>'],
  [String.raw`printf("\033[31m%s\033[0m\n", names[i]);`, '<text: red>%s<reset>\n'],
  [String.raw`printf '\033[31m%s\033[0m\n' 'Hi'`, '<text: red>%s<reset>\n'],
  [String.raw`print("\033[31m{}".format(x))`, '<text: red>{}'],
  [String.raw`print(f"\x1b[38;5;{n}m{text}")`, '<colors or styles that depend on {n}>{text}'],
  [String.raw`cout << "\033[" << code << "mHi";`, '<colors or styles that depend on {code}>Hi'],
  [String.raw`printf("\033[%d;%dHHi", y, x);`, '<a control sequence that depends on %d>Hi'],
  ['echo -e "\\e[$1;$(pick)mHi"', '<colors or styles that depend on $1 and $(pick)>Hi'],
  [String.raw`print("\033[31m5% off", "now")`, 'print("<text: red>5% off", "now")'],
  [String.raw`RED="\033[0;31m"; NC='\033[0m'`, '<reset; text: red>\n<reset>'],
  [String.raw`printf("\033[31ma; b\n"); printf("c");`, '<text: red>a; b\nc'],
  [String.raw`x="\033[31m"; run`, 'x="<text: red>"; run'],
  [String.raw`print("\033[31m", "Hi")`, 'print("<text: red>", "Hi")'],
  [String.raw`printf("%s", "\033[31m");`, 'printf("%s", "<text: red>");'],
])('reads the values in %s', async (source, read) => {
  const shown = (await objectsOf(source)).map(({ text, description }) => text ?? `<${description}>`);
  expect(shown.join('').replaceAll(' every color and style', '')).toBe(read);
});

test('codes whose escape character was lost in copying are recognized', async () => {
  expect(await textOf('an [31merror[0m\n')).toContain('no escape character before them');
  const { lines, pen } = decodeTyped('an [31merror[m');
  expect([lines.flat().map(({ text, raw }) => text ?? raw), pen]).toEqual([['an ', '\x1b[31m', 'error', '\x1b[m'], {}]);
});

test('backslashes that are not escapes stay as they are', () => {
  for (const text of [String.raw`C:\new\examples`, '^[[:alpha:]]', 'a=1:b=2', 'ESCAPE 5m', '1;31']) {
    expect(spansOf(text)).toEqual([[text, 'reset']]);
  }
  expect(spansOf('\x1b[1mputs("\\033[31m\\n")')).toEqual([['puts("\\033[31m\\n")', 'bold']]);
  expect(spansOf(String.raw`\[\e[32m\]\u@\h \t\$`)).toEqual([[String.raw`\u@\h \t\$`, 'green']]);
});

test('a line is drawn, then explained, and a color left on is noted', async () => {
  expect(await textOf('a\x1b[1;31m\x1b[Kb\nc\n')).toBe(
    [
      '   1  ab',
      '        "a"                   plain',
      '        \\e[1;31m              bold; text: red',
      '        \\e[K                  erase to the end of the line',
      '        "b"                   bold red (1;31)',
      '   2  c',
      '        "c"                   bold red (1;31)',
      'Left on at the end: bold red (1;31). Finish with \\e[0m.',
    ].join('\n'),
  );
  expect((await objectsOf('\x1b[31ma\nb\n')).at(-1)).toEqual({
    text: 'a\nb\n',
    fg: 1,
    bg: null,
    styles: [],
    leftOn: 'red',
  });
});

test('GREP_COLORS is a table, in which ln is not a link', async () => {
  expect(await textOf('ms=01;31:sl=:ln=32:ne', 4)).toMatch(
    /GREP_COLORS: 4 keys.*\x1b\[1;31mmatch in a selected line.*bold red.*\x1b\[32mline number/s,
  );
});

describe('what is held stays small', () => {
  test.each([
    ['an endless title', '\x1b]0;', 'x'],
    ['an endless title of short lines', '\x1b]0;', `${'x'.repeat(63)}\n`],
    ['endless parameters', '\x1b[', '1;'],
    ['endless intermediates', '\x1b', ' '],
  ])('%s', async (_what, opening, filler) => {
    const chunk = filler.repeat(LONGEST_LINE / filler.length);
    const objects = await objectsOf(opening, ...Array(20).fill(chunk));
    expect(objects).toMatchObject([{ description: expect.stringMatching(/^unfinished.*1,310,72\d characters/) }]);
    expect(objects[0].sequence.length).toBeLessThan(5000);
  });

  test.each(['\x1b[31mé🙂\x1b]2;t\x1b\\', '\\033[31mé🙂\\e]2;t\\e\\\\'])('one huge line of %j', (unit) => {
    for (let shift = 0; shift < unit.length; shift++) {
      const decoder = new Decoder();
      const text = `${unit}${'.'.repeat(LONGEST_LINE - 12 * unit.length + shift)}${unit.repeat(20)}`;
      const early = [...decoder.read(text)].flat();
      const pieces = [...early, ...[...decoder.end()].flat()];
      expect(early.length).toBeGreaterThan(20);
      expect(new Set(pieces.map((piece) => piece.text?.replaceAll('.', '') ?? piece.raw).filter(Boolean))).toEqual(
        new Set(['\x1b[31m', 'é🙂', '\x1b]2;t\x1b\\']),
      );
    }
  });
});

test.each([
  '1;31;47',
  '\\033[1;31;47m',
  '\\u001b[1;31;47m',
  '\x1b[ 1; 31;47m',
  '[1;31;47m',
  'e[1;31me[47m',
  ' 1 ; 31 ; 47 ',
  '"\\E[01;31m\\e[47m"',
  '\\e [ 1; 31; 47m]',
])('%j may be typed', (text) => {
  const { lines, pen } = decodeTyped(text);
  expect([describePen(pen), lines.flat().filter(({ kind }) => kind === 'text')]).toEqual(['bold red on white', []]);
});

test('meanings stay in one column after a long run or sequence', async () => {
  const rows = (await textOf(`\x1b[31m${'x'.repeat(30)}\x1b[1;38;2;100;100;100;4my\x1b[m`)).split('\n');
  const columns = ['text: red', 'red (31)', 'bold;', 'reset'].map((words) =>
    rows.find((row) => row.includes(words)).indexOf(words),
  );
  expect(columns).toEqual([30, 30, 30, 30]);
});

test.each([
  ['a\nb\x1b[3', ['1', '2']],
  ['a\nb\x1b]0;title\n', ['1', '2']],
  ['a\n\n\x1b[3', ['1', '2', '3']],
])('the unfinished %j numbers each line once', async (input, numbers) => {
  const text = await textOf(input);
  expect(text.match(/(?<=^ {3})\d/gm)).toEqual(numbers);
  expect(text).toContain('unfinished sequence');
});
