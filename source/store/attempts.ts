import * as v from 'valibot';
import { localDate, monthOf } from '../core/dates.ts';
import { textSchema } from '../core/text-schema.ts';
import { wholeSchema } from '../core/whole-number.ts';
import type { Work } from '../core/work.ts';
import { idSchema, momentSchema, secondsSchema } from './format.ts';
import { Logs } from './logs.ts';

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));

const attemptSchema = v.object({
  id: idSchema,
  at: momentSchema,
  game: idSchema,
  technique: textSchema(100),
  /** The first three end a drill. The last two are what a real game showed. */
  outcome: v.picklist(['right', 'helped', 'missed', 'hint', 'mistake']),
  seconds: v.optional(secondsSchema),
  /** Stands for the drill's puzzle, so that it does not come again. */
  puzzle: v.optional(idSchema),
  /** Where the real game stood, and on a drill from there, the id of that line. */
  position: v.optional(
    v.object({
      puzzle: v.string(),
      marks: v.pipe(v.string(), v.digits()),
      ruledOut: v.optional(v.array(wholeSchema())),
    }),
  ),
  recalls: v.optional(idSchema),
  /** The technique's schedule after this line, so that reading needs no scheduler. */
  card: v.object({ due: momentSchema, stability: amount, difficulty: amount, isLearning: v.boolean() }),
});

export type Attempt = v.InferOutput<typeof attemptSchema>;

/** Train's record, in a log for each month. */
export class Attempts extends Logs<Attempt> {
  protected readonly directory = 'train';
  protected readonly logInName = /(drills-\d{4}-\d\d).*\.jsonl/;
  protected readonly schema = attemptSchema;

  get isEmpty(): boolean {
    return this.logs().size === 0;
  }

  /** Oldest first. */
  *all(): Work<Attempt[]> {
    const months: Attempt[][] = [];
    for (const log of this.logs().keys()) months.push([...(yield* this.log(log)).values()]);
    return months.flat().sort((a, b) => a.at - b.at);
  }

  protected logOf({ at }: Attempt): string {
    return `drills-${monthOf(localDate(new Date(at)))}`;
  }
}
