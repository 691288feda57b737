import fs from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { Refusal } from '../core/refusal.ts';
import { printable } from '../core/text.ts';
import { note } from './output.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'does not exist',
  EISDIR: 'is a folder',
  EACCES: 'may not be read',
};

/** The text of a file, or of standard input for "-", in pieces. It is UTF-8 unless a byte order mark says otherwise. */
export async function* decoded(file: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const bytes of file === '-' ? process.stdin : fs.createReadStream(file)) {
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
      yield decoder.decode(bytes, { stream: true });
    }
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    const subject = file === '-' ? 'Standard input' : `The file "${printable(file).slice(-200)}"`;
    throw new Refusal(`${subject} ${CAUSES[code] ?? `cannot be read (${code})`}.`);
  }
  if (decoder) yield decoder.decode();
}

/** For input that is read to its end, which a person at a terminal has to mark. */
export function textOf(file: string): AsyncGenerator<string> {
  if (file === '-' && process.stdin.isTTY) note('Type or paste, then press Ctrl+D on a new line.');
  return decoded(file);
}
