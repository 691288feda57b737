import { constants } from 'node:os';
import { describe, expect, test } from 'vitest';
import { eventually } from '../support/eventually.ts';
import { ctrl, ESC } from '../support/keys.ts';
import { open } from '../support/open.ts';
import { ARCADE, atPrompt, expectRestored, openInShell } from '../support/shell.ts';
import { needs } from '../support/system.ts';

describe('job control', () => {
  test('after SIGSTOP, fg comes back whole', async () => {
    const { terminal, pid } = await openInShell(['compare'], 'First number');
    await terminal.type('1', '[ 1 ');
    const before = terminal.text;
    process.kill(pid, 'SIGSTOP');
    await terminal.until('Stopped');
    await terminal.type('fg\n', () => terminal.text === before);
    await terminal.type('2', '[ 12 ');
    terminal.type(ctrl('c'));
    expect(await expectRestored(terminal)).toBe(0);
  });

  test.each([
    [['compare'], 'First number', '1', '[ 1 '],
    [['password', '--plain', '--rules-only'], 'hidden', '', 'hidden'],
  ])('after SIGSTOP, kill ends %j and leaves nothing at the prompt', async (args, ready, keys, shown) => {
    // No other system tells a job that it is in the background.
    needs('Linux');
    const { terminal, pid } = await openInShell(args, ready);
    await terminal.type(keys, shown);
    process.kill(pid, 'SIGSTOP');
    await terminal.until('Stopped');
    await terminal.type(`kill %1; while kill -0 ${pid} 2>/dev/null; do :; done; echo gone $((6*7))\n`, 'gone 42');
    await expectRestored(terminal);
  });

  const dealExpert = '4';

  test('Ctrl+Z does not wait for a deal, and the keys typed ahead of it are kept', async () => {
    const { terminal } = await openInShell(['stars'], 'first lesson');
    await terminal.type('n', 'Choose a level');
    await terminal.type(`${dealExpert}?${ctrl('z')}`, 'Stopped');
    expect(terminal.output).not.toContain('hint');
    await terminal.type('fg\n', 'close');
    await terminal.send(ESC, /expert.*hint/is);
  });

  test('Ctrl+C typed ahead does not wait for a deal', async () => {
    const terminal = await open(['stars'], {}, 'first lesson');
    await terminal.type('n', 'Choose a level');
    terminal.type(`${dealExpert}${ctrl('c')}`);
    expect((await terminal.exit()).exitCode).toBe(0);
    expect(terminal.output).not.toContain('hint');
  });

  test('a suspended arcade can be killed', async () => {
    const { terminal, pid } = await openInShell(['compare'], 'First number');
    await terminal.type(ctrl('z'), 'Stopped');
    await atPrompt(terminal);
    terminal.type('kill %1\n');
    await eventually(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'));
  });

  test.each([
    ['SIGHUP', 129],
    ['SIGQUIT', 131],
  ])('%s switches every mode off', async (signal, status) => {
    const { terminal, pid } = await openInShell(['compare'], 'First number');
    await terminal.until(() => terminal.emulator.modes.mouseTrackingMode === 'drag');
    process.kill(pid, signal);
    expect(await expectRestored(terminal)).toBe(status);
  });
});

// Whether Node's own handler finishes before the job stops again is a race, so this looks at its cause.
test.each(['compare', 'password --plain'])(
  '%s, stopped as it starts in the background, leaves SIGTERM to the system',
  async (words) => {
    needs('Linux');
    const terminal = await open(
      [],
      { command: ['bash', '--norc', '--noediting', '-i'], env: { HISTFILE: '' } },
      /[$#]/,
    );
    const line = `${ARCADE} ${words} & wait $!; grep SigCgt /proc/$!/status; kill -9 %1\n`;
    await terminal.type(line, /SigCgt:\s+\w{16}/);
    const caught = BigInt(`0x${/SigCgt:\s+(\w{16})/.exec(terminal.text)[1]}`);
    expect((caught >> BigInt(constants.signals.SIGTERM - 1)) & 1n).toBe(0n);
  },
);
