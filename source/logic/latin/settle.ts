// Singles and signs in bulk, without reasons. Their order does not matter, so this ends where the hints would.
import { lowestBit } from '../bits.ts';
import { aboveLowest, belowHighest, keepOnly, optionsAt, place, type Sheet } from './sheet.ts';

const BROKEN = -1;

function placeNakedSingles(sheet: Sheet): number {
  const { digits, options } = sheet;
  let placed = 0;
  for (let cell = 0; cell < options.length; cell++) {
    const left = options[cell] as number;
    if ((left & (left - 1)) !== 0 || digits[cell] !== 0) continue;
    if (left === 0) return BROKEN;
    place(sheet, cell, lowestBit(left) + 1);
    placed++;
  }
  return placed;
}

function placeHiddenSingles(sheet: Sheet): number {
  const { square, digits, options } = sheet;
  let placed = 0;
  for (const { cells } of square.units) {
    let somewhere = 0;
    let twice = 0;
    let entered = 0;
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at] as number;
      twice |= somewhere & (options[cell] as number);
      somewhere |= options[cell] as number;
      entered |= 1 << (digits[cell] as number);
    }
    if ((somewhere | (entered >> 1)) !== square.allDigits) return BROKEN;
    const once = somewhere & ~twice;
    for (let at = 0; once !== 0 && at < cells.length; at++) {
      const single = (options[cells[at] as number] as number) & once;
      if (single === 0) continue;
      place(sheet, cells[at] as number, lowestBit(single) + 1);
      placed++;
    }
  }
  return placed;
}

function narrowBySigns(sheet: Sheet): number {
  let narrowed = 0;
  for (const { greater, lesser } of sheet.signs) {
    const high = optionsAt(sheet, greater);
    const low = optionsAt(sheet, lesser);
    if (high === 0 || low === 0 || ((high & ~aboveLowest(low)) | (low & ~belowHighest(high))) === 0) continue;
    keepOnly(sheet, greater, aboveLowest(low));
    keepOnly(sheet, lesser, belowHighest(high));
    narrowed++;
  }
  return narrowed;
}

export function areFilled({ digits }: Sheet, cells: readonly number[]): boolean {
  for (const cell of cells) if (digits[cell] === 0) return false;
  return true;
}

/**
 * Takes every single and, unless told not to, narrows cells by their signs. False if that breaks the rules.
 * Given some `wanted` cells, it stops once they are filled.
 */
export function settle(sheet: Sheet, bySigns = true, wanted?: readonly number[]): boolean {
  while (!(wanted && areFilled(sheet, wanted))) {
    while (bySigns && narrowBySigns(sheet) > 0);
    const placed = placeNakedSingles(sheet) || placeHiddenSingles(sheet);
    if (placed <= 0) return placed === 0;
  }
  return true;
}
