import { main } from './source/commands/main.ts';

void main(process.argv.slice(2), async (start) => {
  const { runArcade } = await import('./source/app/terminal.tsx');
  return runArcade(start);
}).then((status) => {
  process.exitCode = status;
});
