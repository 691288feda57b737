import * as v from 'valibot';
import { LONGEST_NAME, THEMES } from '../core/records.ts';
import { LONGEST_SEED } from '../core/setup.ts';
import { characters, LONGEST_INPUT, printable } from '../core/text.ts';
import { wholeSchema } from '../core/whole-number.ts';

export const FORMAT = 1;

/** Stored text is shown on screen, so it is held to the same rules as typed text. */
function textSchema(limit: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((text) => text.length <= LONGEST_INPUT && printable(text) === text),
    v.check((text) => text.length <= limit || characters(text.slice(0, LONGEST_INPUT)).length <= limit),
  );
}

const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

export const settingsSchema = v.object({
  theme: v.picklist(THEMES),
  ascii: v.boolean(),
  reducedMotion: v.boolean(),
  name: v.optional(textSchema(LONGEST_NAME)),
  preferences: v.optional(v.record(idSchema, textSchema(100)), {}),
});

export const resultSchema = v.object({
  id: idSchema,
  game: idSchema,
  variant: textSchema(100),
  seed: textSchema(LONGEST_SEED),
  won: v.boolean(),
  score: wholeSchema(),
  ranked: v.boolean(),
  date: v.pipe(v.string(), v.isoDate()),
});

export const saveSchema = v.object({
  game: idSchema,
  savedAt: wholeSchema(),
  setup: v.object({
    level: idSchema,
    seed: textSchema(LONGEST_SEED),
    seedChosen: v.boolean(),
    options: v.record(idSchema, v.union([wholeSchema(), v.boolean()])),
  }),
  // The game's own schemas and rules check these two when it is resumed.
  puzzle: v.unknown(),
  moves: v.array(v.unknown()),
  assisted: v.boolean(),
  result: v.optional(resultSchema),
});

export type Save = v.InferOutput<typeof saveSchema>;

export type Parsed<Data> = { data: Data; problem?: undefined } | { data?: undefined; problem: 'damaged' | 'newer' };

const envelopeSchema = v.object({ format: wholeSchema() });

export function parseStored<Data>(text: string, schema: v.GenericSchema<unknown, Data>): Parsed<Data> {
  let json: unknown;
  try {
    // Trimming also drops the byte order mark that some editors add.
    json = JSON.parse(text.trim());
  } catch {
    return { problem: 'damaged' };
  }
  const format = v.is(envelopeSchema, json) ? json.format : 0;
  if (format > FORMAT) return { problem: 'newer' };
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  return format === FORMAT && parsed.success ? { data: parsed.output } : { problem: 'damaged' };
}

export function writeStored(data: object): string {
  return `${JSON.stringify({ format: FORMAT, ...data })}\n`;
}
