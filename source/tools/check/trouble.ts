import { Refusal } from '../../core/refusal.ts';
import { counted, grouped, sentences } from '../../core/words.ts';
import { excerptOf, linesOf, shortened, textOf } from './output.ts';
import { MOST_OUTPUT, type Run } from './program.ts';

export type Trouble = 'crash' | 'timeout' | 'flood' | 'waiting';

const SIGNAL_CAUSES: Readonly<Record<string, string>> = {
  SIGSEGV:
    'It used memory that is not its own: look for an index past the end of an array or a string, or a scanf without its &.',
  SIGFPE: 'Look for a division, or a %, by zero.',
  SIGABRT: 'Look for an exception that nothing catches, such as from at() or stoi().',
};
/** What an interpreter says when it cannot find the program. */
const NOT_FOUND: readonly [error: RegExp, cause: string][] = [
  [/main class \S+\.class$/m, 'Give java the name of the class, without ".class".'],
  [
    /NoClassDefFoundError: .*wrong name/,
    'Java knows your class by another name. With `package hw1;`, run `java hw1.Main` from the folder that holds hw1. With no package, run `java -cp FOLDER Main`.',
  ],
  [
    /: can't open file '|^Error: (?:Could not find or load main class|Unable to access jarfile)|^\s*requireStack: \[\]/m,
    'Your program was not found. Check its name, and that you are in its folder.',
  ],
];
const COMPILE_ERROR = /\.java:\d+: error: /;
const ERROR_CAUSES: readonly [error: RegExp, cause: string][] = [
  [/\bargv\[.*\n(?:.*\n)?IndexError/, 'The input is typed, and is no argument: read it with input().'],
  [/\b(?:prompt|alert|document) is not defined/, 'Only a browser has that: use readline and console.log.'],
  [
    /NoSuchElementException.*\n.*\bScanner\./,
    'Closing a Scanner closes the input for good: make one, and keep it open.',
  ],
];
const STACK_TRACE = /^Traceback|^Exception in thread|^Unhandled exception|^\s+at .*:\d+|^panic:|panicked at/m;
const ERROR_LINE = /Error\b|Exception\b|what\(\)|^panic/;

/** Python and Java say themselves that they ran out of input. */
export function ranOutOfInput({ ending, status, errors }: Run): boolean {
  return ending === 'exit' && status !== 0 && /\bEOFError\b|\bjava\.util\.NoSuchElementException\b/.test(errors);
}

/** Nothing of the student's ran, so there is nothing to pass or fail. */
export function refuseIfNotFound({ status, errors }: Run): void {
  const [, advice] = (status && NOT_FOUND.find(([error]) => error.test(errors))) || [];
  if (!advice) return;
  const complaint = linesOf(textOf({ output: '', errors })).find((line) => /can't open file|^Error: /.test(line));
  throw new Refusal(sentences(advice, complaint && `The command said: ${shortened(complaint)}`));
}

/** A status alone is no crash, since many programs return 1 for a password that they turn down. */
export function troubleWith(run: Run, answered: boolean): Trouble | undefined {
  const { ending, status, signal, errors } = run;
  if (ending !== 'exit') return ending === 'waiting' && answered ? undefined : ending;
  if (status === 0) return undefined;
  // A wrapper reports a signal as 128 and its number, and Windows a fault as a very large status.
  const killed = signal !== null || status === null || (status > 128 && status < 160) || status > 255;
  return killed || !answered || STACK_TRACE.test(errors) ? 'crash' : undefined;
}

/** What happened in place of an answer, and what to do about it. */
export function describeTrouble(
  trouble: Trouble,
  run: Run,
  limit: number,
  waitingAdvice?: string,
): { got: string; cause: string } {
  const output = textOf({ output: run.output, errors: '' });
  const inputAdvice = 'If it has a menu or asks again, give those replies with --before and --after.';
  if (trouble === 'waiting') {
    return {
      got: excerptOf(output, 2),
      cause: sentences(
        'Your program waits for more input than this.',
        waitingAdvice,
        inputAdvice,
        'If it turned this input away, widen its limits.',
      ),
    };
  }
  if (trouble === 'flood') {
    return {
      got: linesOf(textOf(run)).slice(0, 3).map(shortened).join('\n'),
      cause: `Your program prints without end, and was stopped after ${grouped(MOST_OUTPUT)} characters. Look for a loop that never stops. ${inputAdvice}`,
    };
  }
  if (trouble === 'timeout') {
    const time = counted(Math.round(limit / 1000), 'second');
    return {
      got: excerptOf(output, 2),
      cause: `Your program gave no answer in ${time}. Look for a loop that never stops, or one that waits for more input. If it is only slow, raise --timeout.`,
    };
  }
  const errors = textOf({ output: '', errors: run.errors });
  const lines = linesOf(errors);
  const complaint =
    lines.find((line) => COMPILE_ERROR.test(line)) ??
    lines.findLast((line) => ERROR_LINE.test(line) && !/^at /.test(line));
  const got = complaint ? shortened(complaint) : excerptOf(errors, 2) || excerptOf(output, 2);
  if (/^error: compilation failed/m.test(errors))
    return { got, cause: 'Your program did not compile. This is its first error.' };
  const place = /File "[^"]*", line \d+(?![\s\S]*File ")|[\w.-]+\.(?:java|[cm]?js):\d+/.exec(
    errors.replace(/^.*\bjava\.base\/.*$/gm, ''),
  );
  return {
    got,
    cause: sentences(
      `Your program crashed ${run.signal ? `with ${run.signal}` : `with exit status ${run.status}`}.`,
      ERROR_CAUSES.find(([error]) => error.test(errors))?.[1],
      SIGNAL_CAUSES[run.signal ?? ''],
      place ? `See ${shortened(place[0].replace(/^File "(?:.*[\\/])?(.*)"/, '$1'))}.` : undefined,
    ),
  };
}
