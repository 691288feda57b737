import { Box, type BoxProps, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { useTheme } from './context.ts';
import { toAscii, withPlainEmoji } from './glyphs.ts';

type Children = { children?: ReactNode };

/** The one place where text meets Ink. */
export const Line = memo(function Line({ text }: { text: string }): ReactNode {
  const { ascii } = useTheme();
  // A no-break space has done its job once the text is wrapped.
  const spaced = text.replaceAll('\u00a0', ' ');
  return <Text wrap="truncate">{withPlainEmoji(ascii ? toAscii(spaced) : spaced) || ' '}</Text>;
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
