import path from 'node:path';
import type { CodeSplittingGroup } from 'rolldown';
import { GAMES, type Listing, MENU } from '../source/catalog.ts';

const CLASSICS = GAMES.filter(({ group }) => group === 'Games');

/** One file for these entries, each of which is the `index.ts` of the folder with its name. */
function entries(file: string, listings: readonly Listing[]): CodeSplittingGroup {
  const ends = listings.map(({ group, name }) => path.join('source', group.toLowerCase(), name, 'index.ts'));
  return { name: file, test: (id) => ends.some((end) => id.endsWith(end)) };
}

/**
 * Each dynamic import makes a file, and each file costs a little to load. These gather what is loaded together. A group
 * takes along whatever its modules import, unless an earlier group has it.
 */
export const GROUPS: readonly CodeSplittingGroup[] = [
  { name: 'start', tags: ['$initial'] },
  {
    name: 'common',
    test: /source.(core.(lists|whole-number|dates|records|work)|ui.(theme|pointer|entry|art.(pixels|dials|lettering|charts)))\.ts/,
  },
  { name: 'random', test: /source.core.(random|setup|session|history)\.ts/ },
  {
    name: 'store',
    test: /source.(store.|play.(dailies|rota|day|marks|history|playable|requests|pages|share|stats|settings|restore|train.progress)\.ts)/,
  },
  { name: 'input', test: /source.terminal.(bursts|decoder|signals)\.ts/ },
  { name: 'width', test: /string-width|quick-lru|source.(ui.glyphs|terminal.(painter|places))\.ts/ },
  { name: 'measure', test: /source.ui.(measure|recent|bindings|editing|art.card)\.ts/ },
  { name: 'terminal', test: /source.app.terminal\.tsx/ },
  { name: 'screens', test: /source.app.screens\.ts/ },
  // The menu opens on the first entry, and loads the second once the keys rest.
  entries('first-entries', MENU.slice(0, 2)),
  // Code Maker shares this with the lock, whose group would otherwise take it.
  { name: 'lock-code', test: /source.tools.code.lock-code\.ts/ },
  { name: 'puzzle-entry', test: /source.puzzles.kit.entry\.ts/ },
  ...[...new Set(CLASSICS.map(({ section }) => section))].map((section) =>
    entries(
      `games-${section}`,
      CLASSICS.filter((game) => game.section === section),
    ),
  ),
];
