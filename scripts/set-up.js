// Installs and patches the tools and builds the bundle, each only when needed.
// Plain JavaScript that old versions of Node can read, as it runs before any install.
import { execSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';

/** npm writes this last, so an install that was cut short lacks it. */
const INSTALLED = 'node_modules/.package-lock.json';
/** The build writes this last. */
const BUILT = 'dist/puzzle-arcade.cjs';
const INPUTS = ['cli.tsx', 'package.json', 'package-lock.json', 'source', 'build', 'patches', INSTALLED];
const INSTALL = 'npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error';
const BUILD = 'npm run --silent build';

function stop(message) {
  console.error(message);
  process.exit(1);
}

function readJson(file) {
  try {
    return JSON.parse(fs.readFileSync(file, 'utf8'));
  } catch {
    return {};
  }
}

function changedAt(file) {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? fs.readdirSync(file).map((name) => changedAt(`${file}/${name}`)) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...inside);
}

function run(command) {
  // During a global install npm passes its own settings down, and they would send this install elsewhere.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(global|prefix|location|dry_run)$/i.test(name)),
  );
  try {
    execSync(command, { env, stdio: ['ignore', 2, 2] });
    return true;
  } catch {
    return false;
  }
}

function hasEveryPackage() {
  const wanted = Object.entries(readJson('package-lock.json').packages).filter(([folder]) => folder !== '');
  return (
    fs.existsSync(INSTALLED) &&
    wanted.every(
      ([folder, { version, optional }]) => optional || readJson(`${folder}/package.json`).version === version,
    )
  );
}

/** npm skips the bundler's binary without a word on a Node that is too old. Older patches stand in the way of new ones. */
function canBuild() {
  const patch = ['node_modules/patch-package/index.js', '--error-on-fail'];
  return [['-e', 'import("rolldown")'], patch].every((args) => spawnSync(process.execPath, args).status === 0);
}

function install() {
  // After Ctrl+C npm goes on to clear up. The prompt must wait for that, or a second install would run into it.
  const outlast = () => {};
  process.on('SIGINT', outlast);
  if (!run(INSTALL)) stop('The install did not finish. Try again.');
  process.off('SIGINT', outlast);
  if (!canBuild()) stop('The bundler does not load here, or a patch does not apply. `npx patch-package` tells which.');
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)))
  stop(`Puzzle Arcade needs Node 20.19 or a later 20, or 22.12 or later. This is ${process.versions.node}.`);

// npm would report success, and leave a link to a temporary clone that it then deletes.
if (process.env.npm_config_global === 'true' && /[\\/]git-clone\w+$/.test(process.cwd()))
  stop('npm cannot install this globally from a git URL. Run `npm pack URL`, then install that tarball.');

if (!readJson('package-lock.json').packages)
  stop('package-lock.json is missing or damaged. `git checkout HEAD -- package-lock.json` brings it back.');

const isWhole = hasEveryPackage();
if (!isWhole || Math.max(...INPUTS.map(changedAt)) > changedAt(BUILT)) {
  if (!isWhole || !canBuild()) install();
  if (!run(BUILD)) stop('The build failed. If a package is damaged, delete node_modules and try again.');
}
