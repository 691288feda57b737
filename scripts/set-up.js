// Installs the tools and builds the bundle, each only when needed. Plain JavaScript, as it runs before any install.
import { execSync } from 'node:child_process';
import fs from 'node:fs';

const INPUTS = ['cli.tsx', 'package.json', 'package-lock.json', 'source', 'build'];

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
  execSync(command, { env, stdio: ['ignore', 2, 2] });
}

// npm would report success, and leave a link to a temporary clone that it then deletes.
if (process.env.npm_config_global === 'true' && /[\\/]git-clone\w+$/.test(process.cwd())) {
  console.error('npm cannot install this globally from a git URL. Run `npm pack URL`, then install that tarball.');
  process.exit(1);
}
if (!fs.existsSync('node_modules/rolldown'))
  run('npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error');
if (Math.max(...INPUTS.map(changedAt)) > changedAt('dist/THIRD-PARTY-LICENSES.txt')) run('npm run --silent build');
