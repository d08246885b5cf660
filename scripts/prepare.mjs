// Builds the package, for `npm ci`, `npm pack` and installs from git.
//
// `npm install -g` from git needs more than `tsc`. npm prepares its temporary clone with a second `npm install`, which
// inherits `--global`. So the clone gets no dependencies, and the package's global folder becomes a link to the clone,
// which npm then deletes. Here the link is replaced by a real folder with the dependencies in it.

import { execFileSync } from 'node:child_process';
import { cpSync, lstatSync, mkdirSync, mkdtempSync, realpathSync, rmSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';

const {
  npm_config_global,
  npm_config_location,
  npm_config_global_prefix = '',
  npm_execpath = '',
} = process.env;
const isGlobal = npm_config_global === 'true' || npm_config_location === 'global';

const node = (cwd, ...args) => execFileSync(process.execPath, args, { cwd, stdio: ['ignore', 2, 2] });
const npm = (cwd, ...args) =>
  node(
    cwd,
    npm_execpath,
    ...args,
    '--global=false',
    '--location=project',
    `--prefix=${cwd}`,
    '--ignore-scripts',
    '--no-audit',
  );
const compile = (cwd) => node(cwd, 'node_modules/typescript/bin/tsc');

/** In a copy, because the outer install is still writing to the clone's node_modules, through the link. */
function buildGlobalClone() {
  const copy = mkdtempSync(join(tmpdir(), 'penult-build-'));
  try {
    cpSync('.', copy, {
      recursive: true,
      filter: (path) => !['node_modules', '.git'].includes(basename(path)),
    });
    npm(copy, 'ci', '--include=dev');
    compile(copy);
    cpSync(join(copy, 'dist'), 'dist', { recursive: true });

    const installed = join(
      npm_config_global_prefix,
      process.platform === 'win32' ? '' : 'lib',
      'node_modules/penult',
    );
    if (
      !lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink() ||
      realpathSync(installed) !== realpathSync('.')
    )
      return;
    npm(copy, 'prune', '--omit=dev');
    unlinkSync(installed);
    mkdirSync(installed);
    cpSync(join(copy, 'node_modules'), join(installed, 'node_modules'), {
      recursive: true,
      verbatimSymlinks: true,
    });
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

if (!isGlobal || !basename(process.cwd()).startsWith('git-clone')) compile('.');
// npm also runs this script inside its second install, which is too early.
else if (!process.env._PACOTE_NO_PREPARE_) buildGlobalClone();
