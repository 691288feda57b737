// A digit's places in some lines, the bases, all lie in as many lines across them, the covers. A finned fish has a few
// more places, its fins, which share a box.
import { range } from '../../../core/lists.ts';
import { countWord } from '../../../core/words.ts';
import { bitCount, digitBit } from '../../../engine/bits.ts';
import type { Findings, Options, Rule } from '../../../engine/model.ts';
import { type House, type Square, without } from '../houses.ts';
import { cellList, lineList } from '../naming.ts';
import { candidatesIn, chosenOf, confined, placesByDigit, placesFor, ruleOutOf } from './candidates.ts';
import { tightSets } from './tight-sets.ts';

interface Fish {
  digit: number;
  bases: readonly House[];
  covers: readonly House[];
  /** The box of its fins. */
  box?: House;
}

function report(square: Square, { digit, bases, covers, box }: Fish, options: Options, found: Findings): void {
  const bit = digitBit(digit);
  const [area, covered] = [bases.flatMap(({ cells }) => cells), covers.flatMap(({ cells }) => cells)];
  const fins = placesFor(options, without(area, covered), bit);
  if (box && fins.length === 0) return;
  const targets = without(covered, area).filter((cell) => !box || box.cells.includes(cell));
  ruleOutOf(found, targets, bit);
  found.step(() => {
    const evidence = confined(options, area, bit);
    const places = `${lineList(bases)} can only have their ${digit}s in ${lineList(covers)}`;
    const usedUp = `these ${countWord(bases.length)} ${bases[0]?.line?.axis}s use up the ${digit}s of those ${covers[0]?.line?.axis}s`;
    const nudge = `Look at where ${digit} can go in ${lineList(bases)}.`;
    if (!box) return { ...evidence, nudge, lead: [{ because: places }], because: usedUp };
    const body = without(evidence.clues ?? [], fins);
    const candidates = [...candidatesIn(options, body, bit), ...candidatesIn(options, fins, bit, 'off')];
    return {
      ...evidence,
      nudge,
      lead: [
        { because: `${places}, or in the fin, ${cellList(square, fins, 'or')}`, clues: evidence.clues, candidates },
        { because: `if the fin has no ${digit}, ${usedUp}`, clues: body },
        { because: `if it has one, that is the ${digit} of ${box.name}`, clues: fins },
      ],
      because: `either way, the rest of those ${covers[0]?.line?.axis}s have no ${digit} in that box`,
      candidates,
    };
  });
}

/** `find` is given a digit's positions in each of the lines that run one way. */
function fishing(
  square: Square,
  find: (places: readonly number[], way: number, caught: (bases: number, covers: number, box?: House) => void) => void,
): Rule {
  const everyLine = square.lines.flat();
  const byLine = everyLine.map(() => range(square.size));
  const places = range(square.size);
  return {
    parts: square.whole,
    isLong: true,
    look(_, options, found) {
      found.spend(2 * square.size ** 3);
      for (let at = 0; at < everyLine.length; at++)
        placesByDigit(options, (everyLine[at] as House).cells, byLine[at] as number[]);
      for (let digit = 1; digit <= square.size; digit++) {
        for (let way = 0; way < 2; way++) {
          const lines = square.lines[way] as readonly House[];
          for (let at = 0; at < lines.length; at++)
            places[at] = (byLine[way * square.size + at] as number[])[digit - 1] as number;
          find(places, way, (bases, covers, box) => {
            const across = square.lines[1 - way] as readonly House[];
            const caught = { digit, bases: chosenOf(lines, bases), covers: chosenOf(across, covers), box };
            report(square, caught, options, found);
          });
        }
      }
    },
  };
}

export function fish(square: Square, size: number): Rule {
  return fishing(square, (places, _, caught) => {
    for (const { chosen, union } of tightSets(places, size)) caught(chosen, union);
  });
}

export function finnedFish(square: Square, size: number): Rule {
  const through = (lines: readonly House[], box: House): number =>
    lines.reduce((bits, { cells }, at) => bits | (Number(cells.some((cell) => box.cells.includes(cell))) << at), 0);
  const spans = square.boxes.map((box) => ({ box, lines: square.lines.map((lines) => through(lines, box)) }));
  return fishing(square, (places, way, caught) => {
    for (const { box, lines } of spans) {
      const [along, across] = [lines[way] as number, lines[1 - way] as number];
      const extend = (from: number, bases: number, covers: number): void => {
        if (bitCount(covers) > size) return;
        if (bitCount(bases) === size) {
          if (bitCount(covers) === size && bases & along && covers & across) caught(bases, covers, box);
          return;
        }
        for (let at = from; at < places.length; at++) {
          const outside = (places[at] as number) & ((along >> at) & 1 ? ~across : -1);
          if (bitCount(places[at] as number) > 1) extend(at + 1, bases | (1 << at), covers | outside);
        }
      };
      extend(0, 0, 0);
    }
  });
}
