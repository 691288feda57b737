import { temporaryFolder } from '../test/support/program.ts';
import { compared, heading } from './figures.ts';
import { job, race } from './race.ts';

export function benchPrinting(): void {
  heading('`print`', 'Dealing the same with `--generate`');
  const output = `-o ${temporaryFolder()}/booklet.pdf --force`;
  for (const name of ['sudoku', 'killer', 'tents'])
    for (const count of [6, 100, 500]) {
      const jobs = [
        job(`print ${name} --count ${count} --seed 1 ${output}`),
        job(`${name} --generate ${count} --seed 1`),
      ];
      compared(`${count} of \`${name}\``, ...race(jobs, 3), 'ms');
    }
}
