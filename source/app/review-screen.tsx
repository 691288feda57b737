import { type ReactNode, useMemo } from 'react';
import type { Grade, ReviewedMove } from '../core/game.ts';
import { reviewOf, type Session } from '../core/session.ts';
import { sentences } from '../core/words.ts';
import { useRoom, useTheme } from '../ui/context.ts';
import { Lines } from '../ui/layout.tsx';
import { wrapped } from '../ui/measure.ts';
import { usePager } from '../ui/pager.ts';
import { Screen } from '../ui/screen.tsx';
import type { Hue, Theme } from '../ui/theme.ts';

const GRADES: Readonly<Record<Grade, [mark: string, hue: Hue]>> = {
  best: ['★', 'green'],
  good: ['✓', 'teal'],
  weak: ['?', 'gold'],
  mistake: ['✗', 'red'],
  forced: ['·', 'gray'],
};

function moveLines({ move, grade, luck, note }: ReviewedMove, number: number, width: number, theme: Theme): string[] {
  const [mark, hue] = GRADES[grade];
  const heading = sentences(
    theme.muted(String(number).padStart(2)),
    theme.chip(hue)(` ${mark} ${grade.padEnd(8)}`),
    theme.bold(move),
    luck && theme.text(luck === 'lucky' ? 'green' : 'orange')(`(${luck})`),
  );
  return [heading, ...wrapped(note, width - 3).map((line) => `   ${line}`)];
}

export function ReviewScreen({ session, onClose }: { session: Session; onClose(): void }): ReactNode {
  const theme = useTheme();
  const { columns, rows } = useRoom();
  const width = columns - 2;
  const review = useMemo(() => reviewOf(session), [session]);
  const lines = useMemo(
    () => [
      ...wrapped(review?.summary ?? '', width).map(theme.bold),
      ...(review?.moves ?? []).flatMap((move, index) => ['', ...moveLines(move, index + 1, width, theme)]),
    ],
    [review, width, theme],
  );
  const pager = usePager(lines, rows);
  return (
    <Screen back={{ keys: ['esc', 'enter'], label: 'back', run: onClose }} keys={pager.keys} status="review">
      <Lines lines={pager.lines} width={width} />
    </Screen>
  );
}
