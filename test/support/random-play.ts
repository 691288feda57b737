import seedrandom from 'seedrandom';
import { MENU } from '../../source/catalog.ts';
import { between, pick } from '../../source/core/random.ts';
import * as keys from './keys.ts';
import { stroke } from './mouse.ts';

const { ctrl, paste, ENTER, ESC, TAB } = keys;
const KEYS = [
  ...Object.values(keys).filter((key) => typeof key === 'string' && key !== ESC),
  ...'0123456789abcdefghjklmnprstuxyz ?/+-,.;#é名🙂',
  ...[...'aefgknptuw'].map(ctrl),
  ...Array(10).fill(ENTER),
  ...Array(3).fill(TAB),
];
const PASTES = [
  '42',
  'ABCD\n',
  'even 10; 17 5',
  '9'.repeat(999),
  '\x1b[2J\x1b]0;x\x07',
  '❤️👨‍👩‍👧🇫🇷 שלום e\u0301',
  '\u0301',
  'one\ntwo',
  '1;38;5;208',
  '#f80',
  '',
].map(paste);
const VISIT = 60;

export function randomEvent(random) {
  if (random() > 0.2) return pick(random, random() < 0.07 ? PASTES : KEYS);
  const cells = Array.from({ length: between(random, 1, 3) }, () => ({
    x: between(random, 0, 79),
    y: between(random, 0, 22),
  }));
  return stroke(cells, { button: pick(random, ['left', 'left', 'right', 'middle']) });
}

/** Sends random keys, pastes, clicks, drags and resizes through every screen, and throws on a crash, an overflow or a dead end. */
export async function playAtRandom(screen, seed, events) {
  const random = seedrandom(seed);
  const resize = () => screen.resize(between(random, 60, 110), between(random, 18, 36));
  for (let visit = 0; visit * VISIT < events; visit++) {
    await screen.type(MENU[visit % MENU.length].key);
    const sent = [];
    while (sent.length < VISIT) {
      const kind = random();
      const event = kind < 0.03 ? ESC : randomEvent(random);
      // Program Check runs what it finds in a folder, so no path may lead out of this one.
      if ('/.'.includes(event) && screen.text().includes('Program Check')) continue;
      sent.push(event.slice(0, 20));
      if (kind > 0.98) await screen.resize(between(random, 1, 59), between(random, 1, 30));
      await (kind > 0.95 ? resize() : screen.type(event));
      const overflows = screen.overflows();
      if (overflows.length > 0) throw new Error(`${overflows}\n${JSON.stringify(sent)}\n${screen.text()}`);
      // Leaving early would cut the visit short, so it goes back in.
      if (screen.text().includes('q quit')) await screen.type(ENTER);
    }
    if (!(await screen.type(ESC.repeat(6))).includes('q quit'))
      throw new Error(`No way back to the menu from:\n${screen.text()}`);
  }
}
