import { Refusal } from '../../core/refusal.ts';
import { printable } from '../../core/text.ts';

/** What a name is, seen from the current folder. A script begins with `#!`. */
export type FileKind = 'missing' | 'folder' | 'script' | 'file';

const COMPILERS = /(?:^|[\\/])(?:g\+\+|gcc|c\+\+|cc|clang|clang\+\+|cl|javac|rustc)(?:-\d+)?(?:\.exe)?$/;

/** Endings that people leave off a file's name. */
const LEFT_OFF = ['class', 'java', 'py', 'js', 'cpp', 'c'];

function javaCommand(file: string, stem: string): string {
  const folder = /^(.+)[\\/]/.exec(file)?.[1] ?? '.';
  return folder === '.' ? `java ${stem}` : `java -cp ${folder} ${stem}`;
}

/** Said of a file, whose name without its ending is `stem`. */
const HOW_TO_RUN: readonly [ending: RegExp, advice: (file: string, stem: string) => string][] = [
  [/\.(?:cpp|cc|cxx|c\+\+)$/i, (file, stem) => `Compile it with "g++ ${file} -o ${stem}", then give "./${stem}"`],
  [/\.c$/i, (file, stem) => `Compile it with "gcc ${file} -o ${stem}", then give "./${stem}"`],
  [/\.rs$/i, (file, stem) => `Compile it with "rustc ${file}", then give "./${stem}"`],
  [/\.py$/i, (file) => `Give "python3 ${file}"`],
  [/\.[cm]?js$/i, (file) => `Give "node ${file}"`],
  [/\.java$/i, (file, stem) => `Compile it with "javac ${file}", then give "${javaCommand(file, stem)}"`],
  [/\.class$/i, (file, stem) => `Give "${javaCommand(file, stem)}"`],
  [/\.jar$/i, (file) => `Give "java -jar ${file}"`],
  [/\.go$/i, (file, stem) => `Compile it with "go build ${file}", then give "./${stem}"`],
  [/\.rb$/i, (file) => `Give "ruby ${file}"`],
];

function shown(file: string): string {
  return printable(file).slice(-200);
}

function asSource(file: string): Refusal | undefined {
  const [ending, advice] = HOW_TO_RUN.find(([pattern]) => pattern.test(file)) ?? [];
  if (!ending || !advice) return undefined;
  const name = shown(file);
  const stem = name.replace(ending, '').replace(/^.*[\\/]/, '');
  return new Refusal(
    `"${name}" is ${/\.(?:class|jar)$/i.test(name) ? 'run by Java' : 'a source file, not a program'}. ${advice(name, stem)} as the command.`,
  );
}

/** These would start, and do harm: the system hands a source file marked as executable to a shell. */
export function refuseMistakenCommand([file = '']: readonly string[], kind: FileKind): void {
  if (file.trim() === '') throw new Refusal('The command is empty. Give one such as ./lock or python3 lock.py.');
  if (COMPILERS.test(file) && kind === 'missing') {
    const made = file.includes('javac') ? 'java Main' : './a.out';
    throw new Refusal(
      `"${shown(file)}" is a compiler. Compile first, then give the program that it made, as in: ${made}.`,
    );
  }
  const source = kind === 'file' && asSource(file);
  if (source) throw source;
}

export function whyNotStarted(file: string, kindOf: (file: string) => FileKind, code = 'no reason was given'): Refusal {
  const [name, kind] = [shown(file), kindOf(file)];
  const because = (cause: string): Refusal => new Refusal(`"${name}" ${cause}.`);
  if (kind === 'folder') return because('is a folder. Give the program inside it');
  if (code === 'ENOENT' && kind === 'missing') {
    if (/\s/.test(file)) return because('was not found. Give the command and its arguments without quotes around them');
    const meant = LEFT_OFF.map((ending) => `${file}.${ending}`).find((each) => kindOf(each) === 'file');
    if (meant) return new Refusal(`"${name}" was not found. ${asSource(meant)?.message}`);
    return because('was not found. Check its spelling, and that it is compiled or installed');
  }
  const source = asSource(file);
  if (source) return source;
  if (code === 'ENOENT' && !/[\\/]/.test(file)) return because(`is in this folder, so write it as ./${name}`);
  if (code === 'ENOENT' && kind === 'script') return because('names an interpreter after #! that was not found');
  return because(code === 'EACCES' ? `may not be run. Try: chmod +x ${name}` : `could not be started (${code})`);
}
