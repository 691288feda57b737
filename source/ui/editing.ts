import { isPrintable } from './bindings.ts';

/** A field's characters on either side of its cursor. */
export interface Edit {
  before: readonly string[];
  after: readonly string[];
}

function toStart({ before, after }: Edit): Edit {
  return { before: [], after: [...before, ...after] };
}

function toEnd({ before, after }: Edit): Edit {
  return { before: [...before, ...after], after: [] };
}

function eraseWord({ before, after }: Edit): Edit {
  const wordEnd = before.findLastIndex((character) => character !== ' ');
  return { before: before.slice(0, before.lastIndexOf(' ', Math.max(0, wordEnd)) + Number(wordEnd >= 0)), after };
}

/** The editing keys of a shell. */
export const EDITS: ReadonlyMap<string, (edit: Edit) => Edit> = new Map<string, (edit: Edit) => Edit>([
  ['left', ({ before, after }) => ({ before: before.slice(0, -1), after: [...before.slice(-1), ...after] })],
  ['right', ({ before, after }) => ({ before: [...before, ...after.slice(0, 1)], after: after.slice(1) })],
  ['home', toStart],
  ['ctrl+a', toStart],
  ['end', toEnd],
  ['ctrl+e', toEnd],
  ['backspace', ({ before, after }) => ({ before: before.slice(0, -1), after })],
  ['delete', ({ before, after }) => ({ before, after: after.slice(1) })],
  ['ctrl+u', ({ after }) => ({ before: [], after })],
  ['ctrl+k', ({ before }) => ({ before, after: [] })],
  ['ctrl+w', eraseWord],
]);

export function belongsToField(key: string): boolean {
  return isPrintable(key) || EDITS.has(key);
}
