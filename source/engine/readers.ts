// Which parts of a rule read each site.
import { rememberedWeakly } from '../core/remembered.ts';
import type { Rule } from './model.ts';

/**
 * One flat table, since a draft may need several of its own. A site's readers stand in order from `table[site]` up to
 * `table[site + 1]`, so the sites that have an entry are those below `table[0] - 1`.
 */
export const readersOf = rememberedWeakly((parts: Rule['parts']): Readonly<Int32Array> => {
  let sites = 0;
  let reads = 0;
  for (let part = 0; part < parts.length; part++) {
    const read = parts[part] as readonly number[];
    for (let at = 0; at < read.length; at++) sites = Math.max(sites, (read[at] as number) + 1);
    reads += read.length;
  }
  const table = new Int32Array(sites + 1 + reads);
  for (let part = 0; part < parts.length; part++) {
    const read = parts[part] as readonly number[];
    for (let at = 0; at < read.length; at++) (table[read[at] as number] as number)++;
  }
  // Each site's entry is first its end, and moves back to its start as its readers are filled in.
  for (let site = 0, end = sites + 1; site <= sites; site++) {
    end += table[site] as number;
    table[site] = end;
  }
  for (let part = parts.length - 1; part >= 0; part--) {
    const read = parts[part] as readonly number[];
    for (let at = 0; at < read.length; at++) table[--(table[read[at] as number] as number)] = part;
  }
  return table;
});
