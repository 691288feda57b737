import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../support/program.ts';

/** Stands in for npm: it installs two tiny packages or builds, and logs which. */
const NPM = `#!/bin/sh
echo $1 >>log
[ $1 = run ] && { mkdir -p dist; touch dist/THIRD-PARTY-LICENSES.txt; exit; }
mkdir -p node_modules/rolldown node_modules/patch-package
echo '{ "version": "1.0.0", "main": "index.js" }' >node_modules/rolldown/package.json
for name in rolldown patch-package; do : >node_modules/$name/index.js; done
touch node_modules/.package-lock.json`;

function checkout() {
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
    expect(setUp()).toEqual({ status: 0, stderr: '', steps: ['ci', 'run'] });
  }
});
