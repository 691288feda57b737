import { forRecentLines } from './recent.ts';

/** The code that ends each kind of style. Text color comes first, as the only one that a space does not show. */
const CLOSERS = ['39', '49', '22', '23', '24', '27', '29'];
const [TEXT, GROUND, WEIGHT] = [0, 1, 2];
const [UNDERLINE, INVERSE] = [4, 5];

function kindOf(code: string): number {
  const number = Number.parseInt(code, 10);
  if (number >= 30) return number < 40 || (number >= 90 && number < 100) ? TEXT : GROUND;
  return number <= 2 ? WEIGHT : CLOSERS.indexOf(String(20 + (number % 20)));
}

function squeeze(line: string): string {
  const [shown, wanted] = [[...CLOSERS], [...CLOSERS]];
  const catchUp = (from: number): string => {
    let codes = '';
    for (let kind = from; kind < CLOSERS.length; kind++) {
      const code = wanted[kind] as string;
      if (code === shown[kind]) continue;
      // Bold and dim add up, where every other style replaces the last of its kind.
      if (kind === WEIGHT && code !== '22' && shown[kind] !== '22') codes += '\x1b[22m';
      codes += `\x1b[${code}m`;
      shown[kind] = code;
    }
    return codes;
  };
  let result = '';
  for (const [index, part] of line.split(/\x1b\[([\d;]+)m/).entries()) {
    if (index % 2 === 1) wanted[kindOf(part)] = part;
    else if (part !== '') {
      const isBlank = part.trim() === '' && wanted[UNDERLINE] === '24' && wanted[INVERSE] === '27';
      result += catchUp(isBlank ? GROUND : TEXT) + part;
    }
  }
  return result + catchUp(TEXT);
}

/** The same picture with only the escape codes that change it. Cells are painted one by one, and Ink pays for each code. */
export const squeezed = forRecentLines(squeeze);
