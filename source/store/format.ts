import * as v from 'valibot';
import { LONGEST_NAME, THEMES } from '../core/records.ts';
import { LONGEST_SEED } from '../core/setup.ts';
import { textSchema } from '../core/text-schema.ts';
import { wholeSchema } from '../core/whole-number.ts';

export const FORMAT = 3;
export const NEWER = 'was written by a newer puzzle-arcade';

export const ID = /^[\w-]{1,64}$/;
export const idSchema = v.pipe(v.string(), v.regex(ID));
export const dateSchema = v.pipe(v.string(), v.isoDate());
export const momentSchema = wholeSchema({ min: 0, max: Date.UTC(9999) });
export const secondsSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));

export const settingsSchema = v.object({
  theme: v.picklist(THEMES),
  ascii: v.boolean(),
  reducedMotion: v.boolean(),
  name: v.optional(textSchema(LONGEST_NAME)),
  preferences: v.optional(v.record(idSchema, textSchema(100)), {}),
});

export const typedSchema = v.object({ sheet: v.unknown() });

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
  marks: v.optional(v.string()),
  hardest: v.nullish(textSchema(100)),
});

/** A journal's first line. The game's own schemas and rules check the puzzle, the moves and the draft. */
export const headingSchema = v.object({
  /** Absent from format 2, where the file's name alone has it. */
  id: v.optional(idSchema),
  game: idSchema,
  setup: setupSchema,
  puzzle: v.unknown(),
  begunOn: dateSchema,
  /** It was taken up from a review, so it counts as played only. */
  practice: v.optional(v.boolean()),
  /** It had help that no line records. */
  assisted: v.optional(v.boolean()),
});

/** The event that ends a game has the moment, so that the journal alone gives the result. */
const timing = { seconds: secondsSchema, at: v.optional(momentSchema) };

export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('move'), ...timing, move: v.unknown() }),
  v.object({ type: v.literal('undo'), ...timing, isHarmless: v.optional(v.boolean()) }),
  v.object({ type: v.picklist(['redo', 'hint', 'question', 'assist', 'give up']), ...timing }),
  v.object({ type: v.literal('pause'), ...timing, draft: v.optional(v.unknown()) }),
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
