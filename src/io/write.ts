// Writing so that a crash or a full disk leaves the old file or the new one.

import { randomBytes } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { codeOf, RunError } from '../trusted/base/errors.js';
import { fileCause } from '../trusted/base/files.js';

/** Runs `write`, and turns a failure of the system into an error that names the file. */
export function writing<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw codeOf(error) ? new RunError(`cannot write ${path}: ${fileCause(error)}`) : error;
  }
}

export const PARTIAL = '.partial';

/** A fresh name beside `path`, for a file that is renamed to it once whole. */
export function partialName(path: string): string {
  return `${path}.${randomBytes(4).toString('hex')}${PARTIAL}`;
}

/** The one name of the file that `path` means, through every link, whether or not the file is there yet. */
export function destination(path: string): string {
  if (statSync(path, { throwIfNoEntry: false }) || path === dirname(path)) return realpathSync.native(path);
  const folder = destination(dirname(path));
  const name = join(folder, basename(path));
  return lstatSync(name, { throwIfNoEntry: false }) ? destination(resolve(folder, readlinkSync(name))) : name;
}

/** A rename replaces even a read-only file, so we check first. The superuser may write anything, so we also read the mode. */
export function isReadOnly(path: string): boolean {
  if (!existsSync(path)) return false;
  try {
    accessSync(path, constants.W_OK);
    return (statSync(path).mode & 0o222) === 0;
  } catch {
    return true;
  }
}

/**
 * The new file keeps the old one's mode. The packages for this (write-file-atomic 7, atomically 2) take a short write
 * for a whole one, so on a full disk they would put a cut file in place.
 */
export function writeAtomically(path: string, data: string | Uint8Array): void {
  const partial = partialName(path);
  try {
    writing(path, () => {
      const old = statSync(path, { throwIfNoEntry: false });
      const file = openSync(partial, 'wx', old?.mode);
      try {
        // The umask may have taken some of it. A file system without modes refuses a change, and needs none.
        if (old && fstatSync(file).mode !== old.mode) fchmodSync(file, old.mode);
        writeFileSync(file, data);
        fsyncSync(file);
      } finally {
        closeSync(file);
      }
      renameSync(partial, path);
    });
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Indented, but with each list of numbers on one line. */
export function writeJson(value: unknown): string {
  const text = JSON.stringify(value, null, 2);
  return `${text.replace(/\[\n[-\d\s,.]*\]/g, (list) => list.replace(/\s+/g, '').replaceAll(',', ', '))}\n`;
}
