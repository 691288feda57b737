import { Box, type BoxProps, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { useTheme } from './context.ts';
import { drawable } from './glyphs.ts';

type Children = { children?: ReactNode };

/** Text that is cut to the room that it gets. */
export const Line = memo(function Line({ text }: { text: string }): ReactNode {
  return <Text wrap="truncate">{drawable(text, useTheme().ascii) || ' '}</Text>;
});

// Nothing in the kit shrinks: Ink makes room by dropping rows from the middle.
export function Column(props: BoxProps & Children): ReactNode {
  return <Box flexDirection="column" flexShrink={0} {...props} />;
}

export function Row(props: BoxProps & Children): ReactNode {
  return <Box flexShrink={0} {...props} />;
}

export function Lines({ lines, ...box }: BoxProps & { lines: readonly (string | false | undefined)[] }): ReactNode {
  return (
    <Column {...box}>
      {lines.map((text, row) => (typeof text === 'string' ? <Line key={row} text={text} /> : null))}
    </Column>
  );
}
