import { expect, test } from 'vitest';
import { run } from '../../support/program.ts';

test('a way that has no cross is closed, and its cause is named', () => {
  const input = 'r1c1-r1c3 line\nwhy r4c4-r4c5\n';
  const told = run(['pearls', '--puzzle', '6x6:BbBWdWaWbWeBcWdWbBbB', '--plain'], { input }).stdout;
  expect(told).toContain('the way to r4c3 is closed (the line must turn in r4c3)');
  expect(told).toContain('the way on from r4c2 is closed (r4c1 already has two lines)');
  expect(told).not.toMatch(/the way [^,]* crossed out/);
});

test('--solve and hints in line mode name the lit area', () => {
  const [{ puzzle }] = run(['pearls', '--generate', '1', '--seed', 'q', '--level', 'expert', '--json']).objects();
  const solve = (...flags) => run(['pearls', '--solve', '-', ...flags], { input: puzzle });
  const named = /the lit area round .* The lit area is r\d+c\d+/;
  expect(solve().stdout).toMatch(named);
  const [{ steps }] = solve('--json').objects();
  const before = steps.slice(
    0,
    steps.findIndex(({ technique }) => technique === 'loose ends'),
  );
  const input = [...before.map(({ move }) => move), 'hint', ''].join('\n');
  expect(run(['pearls', '--puzzle', puzzle, '--plain'], { input }).stdout).toMatch(named);
});
