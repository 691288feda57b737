import type { Answer, ColorDepth, Command, Values } from '../../core/command.ts';
import { Refusal } from '../../core/refusal.ts';
import { readChoice, readText } from '../../core/text.ts';
import { capitalized } from '../../core/words.ts';
import { CHART_NAMES, CHARTS, type ChartName, paintSwatch } from './charts.ts';
import { decode } from './decoder.ts';
import { ASSUMED_PALETTE, type Color, codesFor, hexOf, nameOf } from './palette.ts';
import { codesOf, DEPTH_NAMES, degraded, describeDegrading, describePen, draw, type Pen } from './pen.ts';
import { contrastOf, describeContrast, nearest16, nearest256, readColor, visionsOf } from './perception.ts';
import { LANGUAGES, LONGEST_SAMPLE, snippetFor, USUAL_SAMPLE } from './snippets.ts';

const CHART_WIDTH = 80;

/** With color off, a command prints no escapes at all, not even for styles. */
function painterFor(depth: ColorDepth): (pen: Pen, text: string) => string {
  return (pen, text) => (depth === 0 ? text : draw(pen, text, depth));
}

function chartAnswer(name: ChartName, depth: ColorDepth): Answer {
  const { heading, rows } = CHARTS[name](CHART_WIDTH);
  const paint = painterFor(depth);
  const pens = rows.flatMap(({ swatches }) => swatches.map(({ pen }) => pen));
  const lines = rows.flatMap(({ title, swatches, gapAbove }) => {
    const line = title + swatches.map((swatch) => swatch.label + paintSwatch(swatch, paint)).join('');
    const ends = [swatches[0], swatches.at(-1)].map((swatch) => codesOf(swatch?.pen ?? {}).join(';'));
    return [
      ...(gapAbove ? [''] : []),
      line,
      ...(name === 'true' && title.trim() ? [`      ${ends.join(' to ')}`] : []),
    ];
  });
  const usage = { '256': 'Use 38;5;n for text and 48;5;n for the background.', true: 'Use 38;2;r;g;b for text.' };
  const approximate = pens.some((pen) => describeDegrading(pen, depth));
  const note = depth === 0 ? 'Color is off; --color always draws it.' : `Approximated in ${DEPTH_NAMES[depth]}.`;
  const samples = pens.map((pen) => ({ codes: codesOf(pen), description: describePen(pen) }));
  return {
    text: [
      heading,
      ...lines,
      name === '256' || name === 'true' ? usage[name] : undefined,
      approximate ? note : undefined,
    ]
      .flatMap((line) => line?.trimEnd() ?? [])
      .join('\n'),
    spoken: () => samples.map(({ codes, description }) => `${codes.join(';')} is ${description}.`).join('\n'),
    json: { chart: name, samples },
  };
}

function sequenceAnswer({ sgr = '', chart: typed, snippet }: Values, depth: ColorDepth): Answer {
  const decoded = decode(sgr);
  const { parts, pen, description } = decoded;
  const bad = parts.find(({ apply }) => !apply);
  if (bad) throw new Refusal(`${capitalized(bad.meaning)}. Try a sequence such as 1;31;47.`);
  const sample = readText(typed ?? (decoded.sample || USUAL_SAMPLE), 'sample', LONGEST_SAMPLE);
  const codes = parts.flatMap((part) => part.codes);
  const json = { codes, description, parts: parts.map((part) => ({ codes: part.codes, meaning: part.meaning })) };
  if (snippet !== undefined) {
    const text = snippetFor(readChoice(snippet, 'language', LANGUAGES), codes, sample);
    return { text, json: { ...json, snippet: text } };
  }
  const degrading = depth > 0 && describeDegrading(pen, depth);
  const shown = degrading ? codesOf(degraded(pen, depth)) : codes;
  const lines = [
    depth === 0 ? sample : `\x1b[${shown.join(';')}m${sample}\x1b[0m`,
    `${codes.join(';')} is ${description}.`,
    ...parts.map((part) => `  ${part.codes.join(';').padEnd(4)} ${part.meaning}`),
    ...(degrading ? [degrading] : []),
  ];
  return { text: lines.join('\n'), json };
}

function matchAnswer({ match = '', on = 'black' }: Values, depth: ColorDepth): Answer {
  const [text, background] = [readColor(match), readColor(on)];
  const paint = painterFor(depth);
  const [in256, in16] = [nearest256(text), nearest16(text)];
  const contrast = contrastOf(text, background);
  const visions = visionsOf(text, background);
  const line = (label: string, color: Color): string =>
    `${label}: ${paint({ text: color, background }, codesFor(color, 'text').join(';'))}, ${nameOf(color)}.`;
  return {
    text: [
      line('True color', text),
      line('Nearest of 256', in256),
      line('Nearest of 16', in16),
      `Contrast on ${hexOf(background)}: ${describeContrast(contrast)}.`,
      ...visions.map(
        (vision) => `With ${vision.name}: ${paint(vision, hexOf(vision.text))}, ${describeContrast(vision.contrast)}.`,
      ),
      `The 16 colors assume ${ASSUMED_PALETTE}.`,
    ].join('\n'),
    json: {
      hex: hexOf(text),
      codes: codesFor(text, 'text'),
      nearest256: codesFor(in256, 'text'),
      nearest16: codesFor(in16, 'text'),
      contrast,
      colorBlind: Object.fromEntries(visions.map((vision) => [vision.name, hexOf(vision.text)])),
    },
  };
}

export const command: Command = {
  parameters: [
    {
      name: 'sgr',
      kind: 'option',
      placeholder: 'sequence',
      answers: true,
      help: 'draw and explain a sequence',
      question: 'A sequence to explain, if you like',
      enough: true,
    },
    {
      name: 'match',
      kind: 'option',
      placeholder: 'color',
      answers: true,
      help: 'find the codes nearest a hex, rgb or CSS color',
      question: 'Or a color to match',
      enough: true,
    },
    {
      name: 'chart',
      kind: 'argument',
      choices: CHART_NAMES,
      help: 'a chart to print; with --sgr, the sample text',
      question: 'Or a chart',
    },
    { name: 'snippet', kind: 'option', choices: LANGUAGES, help: 'with --sgr, print code that draws the sample' },
    { name: 'on', kind: 'option', placeholder: 'color', help: 'with --match, the background (default: black)' },
    { name: 'demo', kind: 'switch', help: 'open the self-running tour' },
  ],

  *run(values, { depth }): Generator<Answer> {
    if (values.sgr !== undefined && values.match !== undefined) throw new Refusal('Give --sgr or --match, not both.');
    if (values.sgr !== undefined) yield sequenceAnswer(values, depth);
    else if (values.snippet !== undefined) throw new Refusal("--snippet needs a sequence, such as --sgr '1;31'.");
    else if (values.match !== undefined) yield matchAnswer(values, depth);
    else if (values.chart !== undefined) yield chartAnswer(readChoice(values.chart, 'chart', CHART_NAMES), depth);
    else yield* [chartAnswer('16', depth), chartAnswer('styles', depth)];
  },
};
