import { type ReactNode, useEffect, useState } from 'react';
import { itemAt } from '../../../core/lists.ts';
import { horizontal } from '../../../ui/bindings.ts';
import { useRoom, useTheme } from '../../../ui/context.ts';
import { Column, Line, Lines } from '../../../ui/layout.tsx';
import { Screen } from '../../../ui/screen.tsx';
import type { ChartName } from '../charts.ts';
import { decode } from '../decoder.ts';
import { DEPTH_NAMES } from '../pen.ts';
import { readColor } from '../perception.ts';
import { ChartSlide } from './chart.tsx';
import { decodedLines } from './decode.tsx';
import { matchLines } from './match.tsx';

type Slide = { say: string } & (
  | { chart: ChartName; row: number; column: number }
  | { sequence: string }
  | { color: string; on: string }
);

const SLIDE_MS = 4000;
const SLIDES: readonly Slide[] = [
  { say: 'Codes 30 to 37 color the text.', chart: '16', row: 1, column: 0 },
  { say: 'Add 10 for the background, and 60 for bright.', chart: '16', row: 4, column: 3 },
  { say: 'Codes 1 to 9 are styles, and 0 resets everything.', chart: 'styles', row: 4, column: 0 },
  { say: 'Semicolons combine codes: 1;31;47.', sequence: '1;31;47' },
  { say: 'Any text on any background. Not all can be read.', chart: 'pairs', row: 11, column: 4 },
  { say: '38;5;n and 48;5;n choose from 256 colors.', chart: '256', row: 11, column: 12 },
  { say: '38;2;r;g;b and 48;2;r;g;b give any color at all.', chart: 'true', row: 4, column: 30 },
  { say: 'Red on green is hard on many eyes.', color: 'red', on: 'green' },
  { say: 'Gold on navy works for nearly everyone.', color: 'gold', on: 'navy' },
];

export function Tour({ onEnd }: { onEnd(): void }): ReactNode {
  const theme = useTheme();
  const { rows, compact } = useRoom();
  const [position, setPosition] = useState(0);
  const [paused, setPaused] = useState(false);
  const slide = itemAt(SLIDES, position);

  useEffect(() => {
    const timer = paused ? undefined : setTimeout(() => setPosition(position + 1), SLIDE_MS);
    return () => clearTimeout(timer);
  }, [paused, position]);

  const step = (by: number): void => {
    setPaused(true);
    setPosition(position + by);
  };
  return (
    <Screen
      back={{ keys: ['esc'], label: 'end tour', run: onEnd }}
      status={`${paused ? 'paused' : 'tour'} ${SLIDES.indexOf(slide) + 1}/${SLIDES.length} · ${DEPTH_NAMES[theme.depth]}`}
      keys={[
        { keys: [' '], label: paused ? 'play' : 'pause', run: () => setPaused(!paused) },
        horizontal('step', step),
      ]}
    >
      <Line text={theme.badge(theme.hue)(theme.bold(` ${slide.say} `))} />
      <Column flexGrow={1} alignItems="center" justifyContent="center">
        {'chart' in slide && <ChartSlide name={slide.chart} cursor={slide} rows={rows - 1} />}
        {'sequence' in slide && <Lines lines={decodedLines(decode(slide.sequence), theme)} />}
        {'color' in slide && <Lines lines={matchLines(readColor(slide.color), readColor(slide.on), compact, theme)} />}
      </Column>
    </Screen>
  );
}
