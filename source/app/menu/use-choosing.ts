// The menu's three ways to choose: by moving or an entry's key, within a family, and by searching.
import { useMemo, useState } from 'react';
import { FAMILY_KEYS, type Family, type Listing, MENU, OPEN } from '../../catalog.ts';
import { cycle, keysOf } from '../../core/lists.ts';
import { type Binding, horizontal, stepping, vertical, without } from '../../ui/bindings.ts';
import { useArcade } from '../../ui/context.ts';
import { type Block, besideOf } from './blocks.ts';
import { found, type Match } from './find.ts';
import { loadPreview } from './previews.ts';

interface Search {
  text: string;
  matches: readonly Match[];
  /** Loaded with the first search. */
  FindLine: typeof import('./find-line.tsx').FindLine;
}

export interface Choosing {
  selected: Listing;
  /** What is left to choose from, once a family's key or a search has narrowed the menu. */
  lit?: readonly Listing[];
  search?: Search;
  retype(text: string): void;
  keys: Binding[];
  back?: Binding;
}

type State = Pick<Choosing, 'selected' | 'search'> & { family?: Family };

const membersOf = (family: Family): Listing[] => MENU.filter(({ section }) => section === family);
const FAMILIES = keysOf(FAMILY_KEYS).filter((family) => membersOf(family).length > 0);
const BY_ONE_KEY = MENU.filter(({ key }) => key.length === 1);

export function useChoosing(initial: () => Listing, blocks: readonly Block[]): Choosing {
  const { open, wait } = useArcade();
  const [state, setState] = useState<State>(() => ({ selected: initial() }));
  const { selected, family, search } = state;
  const lit = useMemo(
    () => (family ? membersOf(family) : search?.text.trim() ? search.matches.map(({ listing }) => listing) : undefined),
    [family, search],
  );
  const change = (next: State): void => wait(loadPreview(next.selected).then(() => setState(next)));
  const among = lit ?? blocks.flatMap(({ listings }) => listings);
  const step = (by: number): void => change({ ...state, selected: cycle(among, selected, by) });
  const enter: Binding = { keys: ['enter'], label: 'open', run: () => open(selected.name) };
  const sideways = horizontal('column', (by) => change({ selected: besideOf(blocks, selected, by) }));
  const byLastKey = (listings: readonly Listing[]): Binding => ({
    keys: listings.map(({ key }) => key.slice(-1)),
    label: 'open',
    run: (pressed) => open(listings.find(({ key }) => key.endsWith(pressed))?.name),
  });
  const retype = (text: string): void => {
    const matches = found(MENU, text);
    const first = text.trim() ? matches[0]?.listing : undefined;
    change({ selected: first ?? selected, search: search && { ...search, text, matches } });
  };
  const chosen = { selected, lit, search, retype };

  if (family || search) {
    const back = { keys: ['esc'], label: 'back', run: () => setState({ selected }) };
    const arrows = among.length > 0 ? [stepping(['up'], ['down'], 'move', step), enter] : [];
    if (search) return { ...chosen, keys: arrows, back };
    const letters = byLastKey(among);
    const keys = [{ ...letters, shown: letters.keys.join(' '), vital: true }, ...arrows, without(['h', 'l'], sideways)];
    return { ...chosen, keys, back };
  }
  const narrowTo = (to: Family): void => {
    const members = membersOf(to);
    change({ family: to, selected: members.includes(selected) ? selected : (members[0] as Listing) });
  };
  const startSearch = async (): Promise<void> => {
    const { FindLine } = await import('./find-line.tsx');
    setState({ selected, search: { text: '', matches: [], FindLine } });
  };
  const keys = [
    vertical('move', step),
    sideways,
    enter,
    { keys: ['/'], label: 'find', vital: true, run: () => wait(startSearch()) },
    { keys: ['o'], label: 'your own', run: () => open(OPEN) },
    { ...byLastKey(BY_ONE_KEY), shown: "entry's key", label: 'jump', quiet: true },
    ...FAMILIES.map((to) => ({ keys: [FAMILY_KEYS[to]], label: to, quiet: true, run: () => narrowTo(to) })),
  ];
  return { ...chosen, keys };
}
