import { Readable } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { decoded } from '../../source/commands/reading.ts';

const TEXT = 'Éж#1\r\n🙂';
const marked = (encoding) => Buffer.from(`\ufeff${TEXT}`, encoding);

test.each([
  ['UTF-8', marked('utf8'), TEXT],
  ['UTF-16 LE', marked('utf16le'), TEXT],
  ['UTF-16 BE', marked('utf16le').swap16(), TEXT],
  ['two files joined', Buffer.concat([marked('utf16le'), marked('utf16le')]), TEXT + TEXT],
  ['half a mark', Buffer.from([0xff]), '\ufffd'],
])('%s is read from a pipe that gives a byte at a time', async (_name, bytes, text) => {
  const stdin = vi
    .spyOn(process, 'stdin', 'get')
    .mockReturnValue(Readable.from([...bytes].map((byte) => Buffer.of(byte))));
  onTestFinished(() => stdin.mockRestore());
  expect((await Readable.from(decoded('-')).toArray()).join('')).toBe(text);
});
