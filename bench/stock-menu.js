// The baseline: a ten-item menu with a preview pane, written and run as Ink's own examples are.
import { Box, render, Text } from 'ink';
import SelectInput from 'ink-select-input';
import { createElement as h, useState } from 'react';

const items = Array.from({ length: 10 }, (_, index) => ({ label: `Game number ${index + 1}`, value: index + 1 }));

function Menu() {
  const [item, setItem] = useState(items[0]);
  return h(
    Box,
    { width: 80, height: 24, flexDirection: 'column' },
    h(Text, { bold: true, color: 'magenta' }, 'Stock arcade'),
    h(
      Box,
      { flexGrow: 1 },
      h(Box, { width: 28, borderStyle: 'round' }, h(SelectInput, { items, onHighlight: setItem })),
      h(
        Box,
        { flexGrow: 1, flexDirection: 'column', borderStyle: 'round', borderColor: 'cyan', paddingX: 1 },
        h(Text, { bold: true }, `Preview ${item.value}`),
        h(Text, null, `A few words about ${item.label}, and how it is played.`),
      ),
    ),
    h(Text, { dimColor: true }, 'arrows move, enter opens, ? help'),
  );
}

render(h(Menu));
