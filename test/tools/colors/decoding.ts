import { streamObjects, streamText } from '../../../source/tools/colors/answers/stream.ts';
import { Decoder } from '../../../source/tools/colors/decode/decoder.ts';
import { XTERM } from '../../../source/tools/colors/palette.ts';
import { describePen } from '../../../source/tools/colors/pen.ts';

export async function objectsOf(...chunks) {
  const objects = [];
  for await (const { json } of streamObjects(chunks)) objects.push(...[json].flat());
  return JSON.parse(JSON.stringify(objects));
}

export async function textOf(input, depth = 0) {
  const texts = [];
  for await (const { text } of streamText([input], { depth, palette: XTERM })) texts.push(text);
  return texts.join('\n');
}

export function spansOf(text) {
  const decoder = new Decoder();
  return [...decoder.read(text), ...decoder.end()]
    .flat()
    .flatMap((piece) => (piece.kind === 'text' ? [[piece.text, describePen(piece.pen)]] : []));
}
