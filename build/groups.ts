import type { CodeSplittingGroup } from 'rolldown';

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
    test: /source.(store.|play.(dailies|rota|day|day-card|marks|history|playable|requests|pages|share|stats|settings|restore|train.progress)\.ts)/,
  },
  { name: 'input', test: /source.terminal.(decoder|signals)\.ts/ },
  { name: 'width', test: /string-width|quick-lru|source.ui.glyphs\.ts/ },
  { name: 'measure', test: /source.ui.(measure|recent|art.card)\.ts/ },
  { name: 'first-entries', test: /source.tools.(colors|shapes).index\.ts/ },
  { name: 'lock-code', test: /source.core.lock-code\.ts/ },
  { name: 'puzzle-entry', test: /source.puzzles.kit.entry\.ts/ },
  { name: 'lock', test: /source.games.(crack|daily).index\.ts/ },
  { name: 'classics', test: /source.games.(guess|balls|roulette).index\.ts/ },
];
