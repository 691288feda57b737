// So many of a group's sites have one value: the suns of a row, the lines round a number, the mines beside one.
import { counted } from '../../core/words.ts';
import { EITHER, type Explain, type Options, type Rule, type Why, YES } from '../model.ts';

export interface Counting {
  technique?: string;
  /** Sites with two values. */
  groups: readonly (readonly number[])[];
  /** The groups with any other sites that `needed` reads, such as whether a clue is printed. */
  parts?: Rule['parts'];
  /** Below 0 for a group that has no clue. */
  needed(group: number, options: Options): number;
  /** The value that is counted. The default is YES. */
  value?: number;
  /** Finds only that a group is full, or only that it needs all its room. A wrong count is found either way. */
  only?: 'full' | 'tight';
  noun: readonly [one: string, many: string];
  /** "row 3", or "the 2 in r3c4", with the clue to light. */
  subjectOf(
    group: number,
    options: Options,
  ): { name: string } & Partial<Pick<Why, 'clues' | 'lines' | 'area' | 'nudge' | 'facts'>>;
}

type Verdict = 'full' | 'tight' | 'over' | 'under';

function clauseFor(verdict: Verdict, needed: number, has: number, room: number, [one, many]: Counting['noun']): string {
  const [all, more] = [counted(needed, one, many), counted(needed - has, `more ${one}`, `more ${many}`)];
  if (verdict === 'over')
    return `has ${counted(has, one, many)}, and may have ${needed > 0 ? `only ${needed}` : 'none'}`;
  if (verdict === 'full') return needed === 0 ? `allows no ${many}` : `already has its ${needed === 1 ? one : all}`;
  const places = room === 0 ? 'no place' : `only ${counted(room, 'place')}`;
  return `needs ${has > 0 ? more : all} and has ${places} left`;
}

export function counting(spec: Counting): Rule {
  const { technique, groups, parts = groups, value = YES, only, noun } = spec;
  const other = EITHER ^ value;

  function explaining(group: number, options: Options, verdict: Verdict, needed: number): Explain {
    return () => {
      const sites = groups[group] as readonly number[];
      const having = (wanted: number): number[] => sites.filter((site) => options[site] === wanted);
      const { name, facts = [], ...lit } = spec.subjectOf(group, options);
      return {
        nudge: `Count the ${noun[1]} of ${name}.`,
        area: lit.clues ?? sites,
        ...lit,
        facts: [...facts, ...having(verdict === 'full' || verdict === 'over' ? value : other)],
        clues: [...(lit.clues ?? []), ...(verdict === 'tight' ? having(value) : [])],
        because: `${name} ${clauseFor(verdict, needed, having(value).length, having(EITHER).length, noun)}`,
      };
    };
  }

  return {
    technique,
    isQuick: true,
    parts,
    look(group, options, found) {
      const needed = spec.needed(group, options);
      if (needed < 0) return;
      const sites = groups[group] as readonly number[];
      let has = 0;
      let room = 0;
      for (let at = 0; at < sites.length; at++) {
        const left = options[sites[at] as number];
        if (left === value) has++;
        else if (left === EITHER) room++;
      }
      if (has > needed || has + room < needed)
        return found.broken(explaining(group, options, has > needed ? 'over' : 'under', needed));
      const verdict = has === needed ? 'full' : has + room === needed ? 'tight' : undefined;
      if (room === 0 || !verdict || (only ?? verdict) !== verdict) return;
      for (let at = 0; at < sites.length; at++) {
        const site = sites[at] as number;
        if (options[site] === EITHER) found.enter(site, verdict === 'full' ? other : value);
      }
      found.step(explaining(group, options, verdict, needed));
    },
  };
}
