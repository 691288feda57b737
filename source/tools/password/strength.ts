import type { MatchExtended, ZxcvbnFactory } from '@zxcvbn-ts/core';
import { listed } from '../../core/words.ts';
import { RATINGS } from './ratings.ts';

export const TOP_SCORE = RATINGS.length - 1;
const STRONG = 3;

const PATTERNS: Readonly<Record<string, string>> = {
  spatial: 'a keyboard pattern',
  repeat: 'a repeat',
  sequence: 'a sequence',
  wordSequence: 'a run of related words',
  regex: 'a year',
  date: 'a date',
};

/** Holds only fixed phrases and numbers. The estimator's own result quotes the password, so it stays in this file. */
export interface Strength {
  score: number;
  rating: string;
  /** For a thief with a slow hash of it and 10,000 guesses a second. */
  crackTime: string;
  patterns: string[];
  advice: string[];
}

export type Rate = (password: string) => Strength;

function patternOf(match: MatchExtended, isWhole: boolean): string | undefined {
  if (match.pattern !== 'dictionary') return PATTERNS[match.pattern];
  const source: string = match.dictionaryName;
  const common = isWhole ? 'a common password' : 'a word common in passwords';
  const kind = source.startsWith('passwords') ? common : source.includes('names') ? 'a name' : 'a word';
  return `${kind}${match.reversed ? ' backward' : ''}${match.l33t ? ' with look-alike symbols' : ''}`;
}

let loading: Promise<ZxcvbnFactory> | undefined;

/** The dictionaries are large, so they load only when a password is to be rated. */
export async function loadRate(): Promise<Rate> {
  loading ??= import('#password-estimator').then(({ createEstimator }) => createEstimator());
  const estimator = await loading;
  return (password) => {
    const { score, crackTimes, sequence, feedback } = estimator.check(password);
    return {
      score,
      rating: RATINGS[score],
      crackTime: crackTimes.offlineSlowHashingXPerSecond.display,
      patterns: [...new Set(sequence.flatMap((match) => patternOf(match, sequence.length === 1) ?? []))],
      advice: [...(feedback.warning ? [feedback.warning] : []), ...feedback.suggestions],
    };
  };
}

export function describePatterns({ patterns }: Strength): string {
  return patterns.length > 0 ? listed(patterns, 'and') : 'no known pattern';
}

/** Says so when the three rules and the estimate point different ways. */
export function disagreement(valid: boolean, { score }: Strength): string | undefined {
  if (valid === score >= STRONG) return undefined;
  return valid ? 'It passes the rules, yet it is easy to guess.' : 'It fails the rules, yet it is hard to guess.';
}
