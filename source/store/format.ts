import * as v from 'valibot';
import { LONGEST_NAME, THEMES } from '../core/records.ts';
import { LONGEST_SEED } from '../core/setup.ts';
import { characters, LONGEST_INPUT, printable } from '../core/text.ts';
import { wholeSchema } from '../core/whole-number.ts';

export const FORMAT = 2;
export const NEWER = 'was written by a newer puzzle-arcade';

/** Stored text is shown on screen, so it is held to the same rules as typed text. */
function textSchema(limit: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((text) => text.length <= LONGEST_INPUT && printable(text) === text),
    v.check((text) => text.length <= limit || characters(text.slice(0, LONGEST_INPUT)).length <= limit),
  );
}

export const ID = /^[\w-]{1,64}$/;
export const idSchema = v.pipe(v.string(), v.regex(ID));
export const dateSchema = v.pipe(v.string(), v.isoDate());
const secondsSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));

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
  level: textSchema(100),
  variant: textSchema(100),
  seed: textSchema(LONGEST_SEED),
  won: v.boolean(),
  score: wholeSchema(),
  ranked: v.boolean(),
  contest: v.boolean(),
  date: dateSchema,
  at: wholeSchema(),
  seconds: v.nullable(secondsSchema),
  hints: v.nullable(wholeSchema()),
  daily: v.optional(v.object({ date: dateSchema, onTime: v.boolean() })),
});

export const setupSchema = v.object({
  level: idSchema,
  seed: textSchema(LONGEST_SEED),
  seedChosen: v.boolean(),
  options: v.record(idSchema, v.union([wholeSchema(), v.boolean(), textSchema(100)])),
  daily: v.optional(dateSchema),
  puzzle: v.optional(v.string()),
});

/** A journal's first line. The game's own schemas and rules check the puzzle, the moves and the draft. */
export const headingSchema = v.object({
  game: idSchema,
  setup: setupSchema,
  puzzle: v.unknown(),
  begunOn: dateSchema,
  /** It was taken up from a review, so it counts as played only. */
  practice: v.optional(v.boolean()),
  /** It had help that no line records. */
  assisted: v.optional(v.boolean()),
});

export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('move'), seconds: secondsSchema, move: v.unknown() }),
  v.object({ type: v.picklist(['undo', 'redo', 'hint', 'give up']), seconds: secondsSchema }),
  v.object({ type: v.literal('pause'), seconds: secondsSchema, draft: v.optional(v.unknown()) }),
]);

export type Heading = v.InferOutput<typeof headingSchema>;
export type StoredEvent = v.InferOutput<typeof eventSchema>;
export type Parsed<Data> = { data: Data; problem?: undefined } | { data?: undefined; problem: 'damaged' | 'newer' };

export function parseJson(text: string): Record<string, unknown> | undefined {
  try {
    // Trimming also drops the byte order mark that some editors add.
    return JSON.parse(text.trim()) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The schema must fit every format up to this one in which the file could have been written. */
export function checkStored<Data>(
  json: ReturnType<typeof parseJson>,
  schema: v.GenericSchema<unknown, Data>,
): Parsed<Data> {
  const format = Number.isInteger(json?.format) ? Number(json?.format) : 0;
  if (format > FORMAT) return { problem: 'newer' };
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  return format > 0 && parsed.success ? { data: parsed.output } : { problem: 'damaged' };
}

export function writeStored(data: object): string {
  return `${JSON.stringify({ format: FORMAT, ...data })}\n`;
}
