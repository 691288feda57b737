import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ctrl } from '../support/keys.ts';
import { open } from '../support/open.ts';
import { temporaryFolder } from '../support/program.ts';
import { needs } from '../support/system.ts';

/** Stands in for npm: it installs two tiny packages or builds, and logs which. */
const NPM = `#!/bin/sh
echo $1 >>log
if [ $1 = run ]; then
  [ -e mistake ] && { echo A mistake; exit 1; }
  mkdir -p dist; echo whole >dist/puzzle-arcade.cjs; exit
fi
# A shell runs a trap at once during wait, but not during a sleep that the signal came just too early to end.
[ -e slow ] && { sleep 20 & trap 'kill $!; sleep 0.3; echo cleared >>log; exit 1' INT; trap '' HUP; echo Installing; wait; }
rm -rf node_modules
mkdir -p node_modules/rolldown node_modules/patch-package
echo '{ "version": "1.0.0", "main": "index.js" }' >node_modules/rolldown/package.json
for name in rolldown patch-package; do : >node_modules/$name/index.js; done
touch node_modules/.package-lock.json`;

function checkout() {
  needs('sh');
  const folder = temporaryFolder();
  fs.writeFileSync(`${folder}/npm`, NPM, { mode: 0o755 });
  const packages = { '': {}, 'node_modules/rolldown': { version: '1.0.0' }, 'node_modules/extra': { optional: true } };
  fs.writeFileSync(`${folder}/package-lock.json`, JSON.stringify({ packages }));
  const setUp = (version = process.versions.node) => {
    fs.writeFileSync(`${folder}/log`, '');
    const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
    const { status, stderr } = spawnSync(process.execPath, ['--import', pretend, path.resolve('scripts/set-up.js')], {
      cwd: folder,
      env: { PATH: `${folder}:${process.env.PATH}` },
      encoding: 'utf8',
    });
    return { status, stderr, steps: fs.readFileSync(`${folder}/log`, 'utf8').match(/\w+/g) ?? [] };
  };
  return { folder, setUp };
}

test.each(['18.20.0', '20.18.3', '21.7.3', '22.11.0'])(
  'Node %s is refused in one line, before any install',
  (version) => {
    const { status, stderr, steps } = checkout().setUp(version);
    expect([status, steps]).toEqual([1, []]);
    expect(stderr).toMatch(new RegExp(`^.*20\\.19.*22\\.12.*This is ${version}\\.\\n$`));
  },
);

test('a half-done install is done again, and a whole one is left alone', () => {
  const { folder, setUp } = checkout();
  expect(setUp('22.12.0')).toEqual({ status: 0, stderr: '', steps: ['ci', 'run'] });
  expect(setUp('20.19.0').steps).toEqual([]);
  const breakAndRebuild = (name) => {
    fs.writeFileSync(`${folder}/node_modules/${name}/index.js`, 'throw new Error()');
    fs.rmSync(`${folder}/dist`, { recursive: true });
  };
  for (const damage of [
    () => fs.rmSync(`${folder}/node_modules/.package-lock.json`),
    () => fs.rmSync(`${folder}/node_modules/rolldown/package.json`),
    () => breakAndRebuild('rolldown'),
    () => breakAndRebuild('patch-package'),
  ]) {
    damage();
    expect(setUp()).toMatchObject({ status: 0, steps: ['ci', 'run'] });
  }
});

test('a lock file that is gone or damaged is named in one line', () => {
  const { folder, setUp } = checkout();
  for (const damage of [(name) => fs.truncateSync(name, 9), fs.rmSync]) {
    damage(`${folder}/package-lock.json`);
    expect(setUp()).toEqual({ status: 1, stderr: expect.stringMatching(/^package-lock.json is .*\n$/), steps: [] });
  }
});

test('an unfinished or outdated build is done again, and a mistake in the source is shown', () => {
  const { folder, setUp } = checkout();
  setUp();
  fs.rmSync(`${folder}/dist/puzzle-arcade.cjs`);
  expect(setUp()).toEqual({ status: 0, stderr: '', steps: ['run'] });
  fs.mkdirSync(`${folder}/source`);
  fs.writeFileSync(`${folder}/source/new.ts`, '');
  fs.utimesSync(`${folder}/source/new.ts`, new Date(), new Date(Date.now() + 60_000));
  fs.writeFileSync(`${folder}/mistake`, '');
  expect(setUp()).toEqual({ status: 1, stderr: expect.stringMatching(/^A mistake\nThe build failed/), steps: ['run'] });
});

test('after Ctrl+C, set-up ends only once npm has cleared up', async () => {
  const { folder } = checkout();
  fs.writeFileSync(`${folder}/slow`, '');
  const command = ['sh', '-c', 'cd "$0"; exec "$@"', folder, process.execPath, path.resolve('scripts/set-up.js')];
  const terminal = await open([], { command, env: { PATH: `${folder}:${process.env.PATH}` } }, 'Installing');
  await terminal.send(ctrl('c'), 'did not finish');
  expect(fs.readFileSync(`${folder}/log`, 'utf8')).toBe('ci\ncleared\n');
});
