import fs from 'node:fs';
import path from 'node:path';

export const SCRATCH = path.resolve('node_modules/.cache/scratch');

export function teardown() {
  fs.rmSync(SCRATCH, { recursive: true, force: true });
}
