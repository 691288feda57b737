// Installs and patches the tools and builds the bundle, each only when needed.
// Plain JavaScript that old versions of Node can read, as it runs before any install.
import { execSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';

/** npm writes this last, so an install that was cut short lacks it. */
const INSTALLED = 'node_modules/.package-lock.json';
/** Each of these is written last too, and gives the size of every file in its folder. */
const BUILT = 'dist/sizes.json';
const LISTED = 'node_modules/.sizes.json';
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

/** Tools keep their caches in folders whose names start with a dot. */
function sizesIn(folder) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = `${folder}/${entry.name}`;
    if (entry.name.startsWith('.')) return [];
    return entry.isDirectory() ? sizesIn(file) : [[file, fs.lstatSync(file).size]];
  });
}

function listPackages() {
  fs.writeFileSync(LISTED, JSON.stringify(sizesIn('node_modules')));
}

/** Whether no file in a list is missing or cut. */
function isIntact(list) {
  const sizes = readJson(list);
  return (
    Array.isArray(sizes) && sizes.every(([file, size]) => fs.lstatSync(file, { throwIfNoEntry: false })?.size >= size)
  );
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
  listPackages();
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
if (!isWhole || Math.max(...INPUTS.map(changedAt)) > changedAt(BUILT) || !isIntact(BUILT)) {
  // Packages that somebody else installed or changed have no list, or an old one.
  const isListed = () => changedAt(LISTED) >= changedAt(INSTALLED);
  const isDamaged = isWhole && isListed() && !isIntact(LISTED);
  if (isDamaged) console.error('A file in node_modules is missing or cut, so the packages are installed again.');
  if (!isWhole || isDamaged || !canBuild()) install();
  // A new patch may have made a file shorter.
  else if (isListed()) listPackages();
  if (!run(BUILD)) {
    if (isListed()) stop('The build failed.');
    console.error('The build failed. In case one is damaged, the packages are installed again, this once.');
    install();
    if (!run(BUILD)) stop('The build failed.');
  }
  if (!isListed()) listPackages();
}
