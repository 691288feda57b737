import { describe, expect, test } from 'vitest';
import { CATALOG } from '../../source/catalog.ts';
import { BACKSPACE, ctrl, DOWN, ENTER, ESC, LEFT, paste, RIGHT, TAB, UP } from '../support/keys.ts';
import { show } from '../support/show.ts';

describe('the menu', () => {
  test('previews each entry, opens it, and comes back to it', async () => {
    const screen = await show();
    for (const { title, blurb } of CATALOG) {
      expect(screen.text()).toContain(blurb);
      expect(await screen.type(ENTER)).toContain(`╭─ ${title} ─`);
      expect(await screen.type(ESC)).toContain(blurb);
      await screen.type('j');
    }
  });

  test('starts a game in two keys, marks it while unfinished, and resumes it', async () => {
    const screen = await show();
    expect(await screen.type(ENTER + ENTER)).toContain('1,296 codes fit');
    expect(await screen.type(`h${ESC}`)).toContain('Crack the Lock •');
    expect(await screen.type('1')).toContain('Welcome back.');
    expect(await screen.type(`n${UP}x${ESC}`)).not.toContain('•');
    expect(screen.archive.results()).toMatchObject([{ game: 'crack', won: false }]);
  });

  test('shows the rules and keys on ?', async () => {
    const screen = await show();
    expect(await screen.type('?')).toMatch(/saved after.*Keys.*q +quit/s);
    expect(await screen.type(`j${ESC}`)).toContain('▸ 1 Crack the Lock');
  });
});

describe('Crack the Lock', () => {
  test('takes letters and arrows, shows clues by shape, opens, reviews and replays', async () => {
    const screen = await show('crack', { seed: '42' }, { depth: 0 });
    expect(await screen.type(`BeBa${ENTER}`)).toMatch(/B {2}E {2}B {2}A {2}● ● ○ ·/);
    expect(await screen.type(`${UP}${RIGHT}${UP}${RIGHT}${UP}${UP}${UP}${RIGHT}${DOWN}${UP}${ENTER}`)).toMatch(
      /YOU WIN.*cracked BEDB in 2 tries/s,
    );
    expect(await screen.type(ENTER)).toContain('Skill:');
    expect(await screen.type(`${ESC}r`)).toMatch(/seed 42.*1,296 codes fit/s);
  });

  test('a refusal keeps the dials and costs no try', async () => {
    const screen = await show('crack', { seed: '42' });
    expect(await screen.type(`be${ENTER}`)).toContain('2 are still empty');
    expect(await screen.type('g')).toContain('there is no G');
    expect(await screen.type('daa')).toContain('All 4 dials are set');
    expect(await screen.type(`${BACKSPACE}b${ENTER}`)).toContain('in 1 try');
  });

  test('takes a seed on screen', async () => {
    const screen = await show('crack');
    expect(await screen.type(`${DOWN}${TAB}42${ENTER}cacda${ENTER}`)).toContain('YOU WIN');
  });

  test('the daily ends with a result to copy, and is not played twice', async () => {
    const screen = await show('daily');
    await screen.type(`aabbc${ENTER}dfded${ENTER}c`);
    expect(screen.copied).toEqual(['Daily Lock 2027-01-15: 2/10\n·····\n●●●●●']);
    expect(screen.printed).toContain(screen.copied[0]);
    expect(await screen.type(ESC)).toContain('Daily Lock ✓');
    expect(await screen.type(ENTER)).toContain('Streak: 1 day.');
  });
});

describe('Guess the Number', () => {
  test('asks the name once, wishes luck, gives clues and congratulates', async () => {
    const screen = await show('guess');
    expect(await screen.type(`Q? 1${ENTER}`)).toContain('Hello, Q? 1! Good luck. Choose a level.');
    expect(await screen.type(`${TAB}${DOWN}42${ENTER}25${ENTER}`)).toMatch(
      /25 numbers left: 0 to 24.*25 is too high. 6 attempts left/s,
    );
    expect(await screen.type(`2x${ENTER}`)).toMatch(/6 attempts left.*\[ 2x .*"2x" is not a whole number/s);
    expect(await screen.type(ctrl('t'))).toContain('Hint: 12.');
    expect(await screen.type(BACKSPACE + ENTER)).toContain('Congratulations!');
    expect(await screen.type(ESC + ENTER)).toContain('Hello, Q? 1!');
  });

  test('in reverse, an answer can be undone', async () => {
    const screen = await show('guess', { reverse: 'yes', name: '' });
    expect(await screen.type('1')).toContain('My guess is 38.');
    expect(await screen.type(`u${DOWN}${ENTER}3`)).toContain('Your number is 12.');
  });
});

describe('Last Ball', () => {
  test('is set up on screen, refuses bad takes, undoes, redoes and names the winner', async () => {
    const screen = await show('balls');
    await screen.type(`${UP}${UP}${TAB}7${DOWN}3${DOWN}${RIGHT}${DOWN}${RIGHT}${ENTER}`);
    expect(screen.text()).toContain('last ball loses. 7 balls left. Player 2, take 1 to 3.');
    expect(await screen.type(`12${ENTER}`)).toContain('from 1 to 3, not 12');
    expect(await screen.type(`1002${ENTER}`)).toContain('from 1 to 3, not 1002');
    expect(await screen.type(`2${ENTER}`)).toContain('5 balls left');
    expect(await screen.type('u')).toContain('7 balls left');
    expect(await screen.type(`y${RIGHT}${RIGHT}${ENTER}${ENTER}${ENTER}`)).toContain('PLAYER 2 WINS');
  });
});

describe('Roulette', () => {
  test('places chips, shows exact odds, spins, repeats and cashes out', async () => {
    const screen = await show('roulette', { level: 'european', seed: '42' });
    expect(await screen.type(`${ENTER}${ENTER}${UP}${UP}${LEFT}5${ENTER}`)).toMatch(
      /Stake 25 +Chance to gain 18\/37 = 48.6%.*Expected value -25\/37 = -0.68/s,
    );
    expect(await screen.type(' ')).toMatch(/Bankroll 1,015.*Recent +22.*You win 20 on Even!/s);
    expect(await screen.type(`r${BACKSPACE} `)).toContain('Bankroll 1,035');
    expect(await screen.type('c')).toMatch(/YOU WIN.*up 35/s);
  });

  test('shows the classic payouts, and keeps a refused amount', async () => {
    const screen = await show('roulette', { seed: '42' });
    expect(screen.text()).toMatch(/1st 12 \(2 to 1\).*Even \(1 to 1\).*35 to 1/s);
    expect(await screen.type(' ')).toContain('There is no bet');
    expect(await screen.type(`5000${ENTER}`)).toMatch(/\[ 5000 .*from 1 to 1,000, not 5000/s);
    expect(await screen.type(`${ESC}/odd 999${ENTER}${paste('1 1\n')} `)).toContain('GAME OVER');
  });

  test('does not tell the result while the wheel turns', async () => {
    const screen = await show('roulette', { seed: '42' }, { settings: { reducedMotion: false } });
    expect(await screen.type(`${ENTER} `)).toMatch(/Bankroll 1,000 .*no spins yet/s);
    expect(screen.archive.saves()[0].moves).toMatchObject([{ pocket: '22' }]);
    expect(await screen.type(UP)).toContain('Bankroll 1,010');
  });
});
