import type { ReactNode } from 'react';
import { clamp, cycle, itemAt, range } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { counted, grouped } from '../../core/words.ts';
import { dials, letterChip, letterHue } from '../../ui/art/dials.ts';
import { horizontal, vertical } from '../../ui/bindings.ts';
import { useRoom, useTheme } from '../../ui/context.ts';
import { useDraft } from '../../ui/draft.ts';
import type { BoardProps } from '../../ui/entry.ts';
import { Lines, Row } from '../../ui/layout.tsx';
import { centered } from '../../ui/measure.ts';
import { Screen } from '../../ui/screen.tsx';
import type { Theme } from '../../ui/theme.ts';
import { body, pegs, shackle } from './art.ts';
import { LETTERS } from './codes.ts';
import { letterRange, lettersOf, readCode } from './locks.ts';
import { type CrackState, isOpen } from './state.ts';

/** The cursor goes one past the last dial when it has been typed. */
interface Draft {
  letters: readonly (string | undefined)[];
  cursor: number;
}

const EMPTY: Draft = { letters: [], cursor: 0 };
const WIDE_DIALS_NEED = 86;

function history(state: CrackState, theme: Theme, compact: boolean, progress: number): string[] {
  const { lock, tries } = state;
  return range(lock.tries).map((index) => {
    const tried = tries[index];
    const number = String(index + 1).padStart(2);
    if (!tried) {
      const blank = (compact ? '·' : ' · ').repeat(lock.dials);
      return index === tries.length && !isOpen(state)
        ? `${theme.strong(number)} ${theme.muted(blank)}`
        : theme.muted(`${number} ${blank}`);
    }
    // The newest clue's pegs drop in one by one.
    const shown = index === tries.length - 1 ? Math.floor(progress * lock.dials) : lock.dials;
    const exact = Math.min(tried.exact, shown);
    const clue = pegs(theme, { exact, near: Math.min(tried.near, shown - exact) }, lock.dials, compact ? '' : ' ');
    const code = [...tried.code].map((letter) =>
      compact ? theme.chip(letterHue(letter))(letter) : letterChip(theme, letter),
    );
    return `${theme.muted(number)} ${code.join('')} ${clue} ${theme.muted(grouped(tried.fitting).padStart(6))}`;
  });
}

export function Board({ state, turn, over, progress, play, check }: BoardProps<CrackState, string>): ReactNode {
  const theme = useTheme();
  const { columns, compact } = useRoom();
  const { lock, tries, candidates, secret } = state;
  const [{ letters, cursor }, setDraft] = useDraft(turn, EMPTY);
  const alphabet = lettersOf(lock);
  const at = Math.min(cursor, lock.dials - 1);

  const put = (dial: number, letter: string | undefined, next: number): void =>
    setDraft({ letters: range(lock.dials).map((index) => (index === dial ? letter : letters[index])), cursor: next });
  const type = (key: string): void => {
    const letter = key.toUpperCase();
    if (!alphabet.includes(letter)) throw new Refusal(`The dials go from ${letterRange(lock)}; there is no ${letter}.`);
    if (cursor === lock.dials)
      throw new Refusal(`All ${lock.dials} dials are set. Enter tries them; Backspace erases.`);
    put(cursor, letter, cursor + 1);
  };
  const turnDial = (step: number): void => {
    const current = letters[at];
    const first = tries.at(-1)?.code[at] ?? itemAt(alphabet, step < 0 ? 0 : -1);
    put(at, current ? cycle(alphabet, current, -step) : first, at);
  };
  const erase = (): void => {
    const dial = letters[cursor] ? cursor : Math.max(0, cursor - 1);
    put(dial, undefined, dial);
  };
  const requireAllSet = (): void => {
    const unset = range(lock.dials).filter((dial) => !letters[dial]).length;
    if (unset > 0) throw new Refusal(`Set all ${lock.dials} dials first: ${counted(unset, 'is', 'are')} still empty.`);
  };

  const dialWidth = compact || (lock.dials > 5 && columns < WIDE_DIALS_NEED) ? 3 : 5;
  const width = lock.dials * (dialWidth + 1) - 1;
  const arrow = (glyph: string): string =>
    range(lock.dials)
      .map((dial) => centered(!over && dial === at ? theme.accent(glyph) : '', dialWidth))
      .join(' ');
  const won = isOpen(state);
  const face = dials(theme, over ? [...secret] : range(lock.dials).map((dial) => letters[dial]), dialWidth);
  const choices = theme.bold(alphabet.map((letter) => theme.text(letterHue(letter))(letter)).join(' '));
  const fitting = over ? (won ? 'open' : 'the code') : counted(candidates.length, 'code fits', 'codes fit');
  const heading = `   ${'tries'.padEnd(lock.dials * 3)} ${'clue'.padEnd(lock.dials * 2)}    fit`;

  return (
    <Screen
      onPaste={(text) => check(() => setDraft({ letters: [...readCode(text, lock)], cursor: lock.dials }))}
      keys={[
        {
          keys: [...LETTERS.toLowerCase()],
          shown: `A-${alphabet.at(-1)}`,
          label: 'set',
          run: (key) => check(() => type(key)),
        },
        { keys: ['enter'], label: 'try', run: () => check(requireAllSet) && play(letters.join('')) },
        vertical('turn', (step) => check(() => turnDial(step))),
        {
          ...horizontal('dial', (step) => setDraft({ letters, cursor: clamp(at + step, 0, lock.dials - 1) })),
          quiet: true,
        },
        { keys: ['backspace', 'delete'], shown: 'backspace', label: 'erase', quiet: true, run: () => check(erase) },
        { keys: ['ctrl+u'], label: 'erase all', quiet: true, run: () => setDraft(EMPTY) },
      ]}
    >
      <Row gap={compact ? 3 : 4} alignItems="center">
        <Lines
          alignItems="center"
          lines={[
            ...shackle(theme, Math.min(18, width - 1) + 1, compact ? 3 : 5, won ? progress : 0),
            ...body(theme, [arrow('▲'), ...face, arrow('▼'), centered(choices, width)], width),
            !compact && '',
            theme.bold(fitting),
          ]}
        />
        <Lines
          lines={[
            !compact && theme.muted(heading),
            ...history(state, theme, compact, progress),
            ...(compact ? [] : ['', `   ${theme.good('●')} exact   ${theme.text('gold')('○')} near`]),
          ]}
        />
      </Row>
    </Screen>
  );
}
