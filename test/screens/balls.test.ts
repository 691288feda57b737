import { expect, onTestFinished, test, vi } from 'vitest';
import { PLACES } from '../../source/games/balls/rack.ts';
import { DOWN, ENTER, LEFT, paste, RIGHT } from '../support/keys.ts';
import { show } from '../support/show.ts';

const duel = (values = {}, options = {}) => show('balls', { level: 'two-player', seed: '1', ...values }, options);
const ball = (pile, place) => ({ spot: 'ball', index: pile * PLACES + place, x: 1 });

test('quick digits add up, and start afresh after a pause, a refusal or an undo', async () => {
  const screen = await duel();
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  expect(await screen.type(`12${ENTER}`)).toContain('from 1 to 4, not 12');
  expect(await screen.type(`3${ENTER}`)).toContain('18 balls left');
  expect(await screen.type(`u2${ENTER}`)).toContain('Player 1 took 2. 19 balls left');
  await screen.type('3');
  now.mockReturnValue(1000);
  expect(await screen.type(`4${ENTER}`)).toContain('Player 2 took 4. 15 balls left');
});

test('arrows and h j k l choose the count, and a paste chooses without playing', async () => {
  const screen = await duel();
  expect(await screen.type(`${RIGHT}lkkk${LEFT}hj`)).toMatch(/Take +\[1\] 2/);
  expect(await screen.type('lll')).toContain('[4]');
  expect(await screen.type(paste(' 3\n'))).toMatch(/\[3\].*21 balls left/s);
});

test('a click takes the balls up to the one under it', async () => {
  const screen = await duel();
  expect(await screen.click(ball(0, 2))).toContain('Player 1 took 3. 18 balls left');
  expect(await screen.click(ball(0, 4))).toContain('Player 2 took 2. 16 balls left');
  expect(await screen.click(ball(0, 20))).toContain('out of reach. Click one of the first 4');
  expect(await screen.click({ spot: 'count', index: 4 })).toContain('Player 1 took 4. 12 balls left');
});

test('a pile is chosen by its letter, an arrow or a click, and never when empty', async () => {
  const screen = await duel({ piles: '3,4,5' });
  expect(await screen.type(`B4${ENTER}`)).toContain('took 4 from B');
  expect(await screen.type('b')).toContain('Pile B is empty');
  expect(await screen.type(`${DOWN}l${ENTER}`)).toContain('took 2 from C');
  expect(await screen.click(ball(2, 4))).toContain('took 3 from C');
  expect(await screen.click(ball(0, 2))).toContain('PLAYER');
});

test('a hint nudges before it stars the take, which Enter then plays', async () => {
  const screen = await show('balls', { level: 'perfect', balls: '23', seed: '1' });
  expect(await screen.type('t')).toContain('Work back from the end');
  expect(screen.text()).not.toMatch(/★|multiple|Take 3/);
  const told = await screen.type('t');
  expect(told).toContain('Hint: Take 3. That leaves 20, a multiple of 5');
  expect(told.match(/★/g)).toHaveLength(3);
  expect(await screen.type(ENTER)).toContain('You took 3.');
});

test('the help states the rules in force', async () => {
  const screen = await duel({ piles: '3,9', 'max-take': '2', 'last-loses': 'yes' });
  expect(await screen.type('?')).toMatch(/1 to 2 balls, all from one pile\. Whoever.*ball\W+loses\./s);
});

test('the review stars the take that would have won', async () => {
  const screen = await show('balls', { level: 'perfect', balls: '7', seed: '1' });
  const text = await screen.type(`1${ENTER}4${ENTER}${ENTER}m`);
  expect(text).toMatch(/You: 1 +Computer: 1 +★ Best: 2/);
  expect(
    text
      .split('\n')
      .slice(2)
      .map((line) => line.slice(0, 50))
      .join('')
      .match(/★/g),
  ).toHaveLength(3);
});

test.each([
  { balls: '21' },
  { balls: '99', 'max-take': '9', 'last-loses': 'yes' },
  { piles: '9,9,9,9,9' },
  { piles: '1,1' },
])('%j fits every window, in play and in review', async (values) => {
  const screen = await duel(values);
  const fitsEverywhere = async () => {
    for (const [columns, rows] of [
      [60, 18],
      [80, 24],
      [160, 48],
    ]) {
      await screen.resize(columns, rows);
      expect([screen.overflows(), screen.text().slice(columns).includes('…')], screen.text()).toEqual([[], false]);
    }
  };
  await fitsEverywhere();
  await screen.resize(80, 24);
  await screen.type(ENTER);
  await screen.type('qy');
  expect(await screen.type(`${ENTER}${LEFT}`)).toContain('review · move 1');
  await fitsEverywhere();
});

test('the balls grow with the window', async () => {
  const screen = await duel({}, { depth: 0 });
  const ink = () => screen.text().match(/█/g).length;
  const usual = ink();
  await screen.resize(160, 48);
  expect(ink()).toBeGreaterThan(4 * usual);
});

test('a review lights the side whose take it shows', async () => {
  const screen = await duel({ balls: '6' });
  expect(await screen.type(`2${ENTER}4${ENTER}${ENTER}${RIGHT}`)).toMatch(/▸ Player 1.*Player 1 is winning: no/);
});
