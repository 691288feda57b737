import { minBy } from '../../../core/lists.ts';
import type { Pen } from '../pen.ts';
import { applied, type Part, readSgr } from './sgr.ts';

/** One key of a variable such as LS_COLORS. */
export interface Setting {
  kind: 'setting';
  variable: string;
  key: string;
  value: string;
  /** What the key stands for. */
  meaning: string;
  /** Empty where the value is not codes. */
  parts: Part[];
  pen: Pen;
}

const KEYS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  LS_COLORS: {
    no: 'any other text',
    fi: 'file',
    rs: 'reset after a name',
    di: 'directory',
    ln: 'symbolic link',
    mh: 'file with hard links',
    pi: 'named pipe',
    so: 'socket',
    do: 'door',
    bd: 'block device',
    cd: 'character device',
    or: 'broken link',
    mi: 'missing file',
    su: 'setuid file',
    sg: 'setgid file',
    ca: 'file with capabilities',
    tw: 'sticky, writable by all',
    ow: 'directory writable by all',
    st: 'sticky directory',
    ex: 'executable file',
    lc: 'what goes before codes',
    rc: 'what goes after codes',
    ec: 'what goes after a name',
    cl: 'erase to end of line',
  },
  GREP_COLORS: {
    mt: 'any match',
    ms: 'match in a selected line',
    mc: 'match in a context line',
    sl: 'selected line',
    cx: 'context line',
    fn: 'file name',
    ln: 'line number',
    bn: 'byte offset',
    se: 'separator',
    rv: 'with -v, swap sl and cx',
    ne: 'never erase to end of line',
  },
  GCC_COLORS: {
    error: 'error',
    warning: 'warning',
    note: 'note',
    caret: 'caret under the source',
    range1: 'first other range',
    range2: 'second other range',
    locus: 'file and line',
    quote: 'quoted text',
    path: 'path of events',
    'fixit-insert': 'suggested insertion',
    'fixit-delete': 'suggested deletion',
  },
};

const ASSIGNMENT = /^(?:export |setenv |set -g?x |declare -x )?((?:LS|GREP|GCC)_COLORS)[= ]/;
const ENTRY = /^(?:[a-z][\w-]*(?:=\S*)?|\*[^=]*=[\d;]*)$/;
const CODES = /^\d[\d;]*$/;

function meaningIn(variable: string, key: string): string | undefined {
  if (key.startsWith('*')) return variable === 'LS_COLORS' ? `name ending in ${key.slice(1)}` : undefined;
  const keys = KEYS[variable] ?? {};
  return Object.hasOwn(keys, key) ? keys[key] : undefined;
}

/** The keys of a line that is the value of one of these variables, or an assignment to it. */
export function readSettings(line: string): Setting[] | undefined {
  if (!line.includes('=')) return undefined;
  const [assignment = '', given] = ASSIGNMENT.exec(line.trim()) ?? [];
  const entries = line
    .trim()
    .slice(assignment.length)
    .replace(/^(["'])(.*)\1;?$/, '$2')
    .split(':')
    .filter(Boolean);
  if (!entries.every((entry) => ENTRY.test(entry))) return undefined;
  const pairs = entries.map((entry) => entry.split(/=(.*)/) as [key: string, value?: string]);
  const known = (name: string): number =>
    pairs.filter(([key, value = '']) => meaningIn(name, key) && CODES.test(value)).length;
  const variable = given ?? minBy(Object.keys(KEYS), (name) => -known(name));
  if (pairs.length === 0 || (!given && known(variable) === 0)) return undefined;
  return pairs.map(([key, value = '']) => {
    const parts = CODES.test(value) ? readSgr(value) : [];
    const meaning = meaningIn(variable, key) ?? 'unknown key';
    return { kind: 'setting', variable, key, value, meaning, parts, pen: applied({}, parts) };
  });
}
