// Reading files within limits, with errors that name the file and the cause.

import { closeSync, openSync, readSync } from 'node:fs';
import { codeOf, InputError, messageOf } from './errors.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'a part of the path is not a folder',
  ENAMETOOLONG: 'the name is too long',
  ELOOP: 'too many symbolic links',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is past the size that the system allows',
};

export function fileCause(error: unknown): string {
  return CAUSES[codeOf(error) ?? ''] ?? messageOf(error);
}

/** Runs `read`, and turns a failure of the system into an error that names the file. */
export function reading<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw codeOf(error) ? new InputError(fileCause(error), { file: path }) : error;
  }
}

/** A file's bytes, a piece at a time. Each piece is overwritten by the next. */
export function* fileChunks(path: string): Generator<Uint8Array> {
  const file = reading(path, () => openSync(path, 'r'));
  try {
    const buffer = Buffer.allocUnsafe(1 << 18);
    for (;;) {
      const length = reading(path, () => readSync(file, buffer));
      if (length === 0) return;
      yield buffer.subarray(0, length);
    }
  } finally {
    closeSync(file);
  }
}

/** The start of a file as text, which is enough to tell what it is. */
export function openingOf(path: string): string {
  const [start = []] = fileChunks(path);
  return Buffer.from(start).toString('utf8', 0, 200);
}

export function tooLarge(file: string, maxBytes: number): InputError {
  return new InputError(`the file is past the limit of ${Math.round(maxBytes / 2 ** 20)} MB`, { file });
}

/** The whole file. Its size is not trusted, since a pipe or a device has none. */
export function readLimited(path: string, maxBytes: number): Buffer {
  const pieces: Buffer[] = [];
  let size = 0;
  for (const chunk of fileChunks(path)) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(path, maxBytes);
    pieces.push(Buffer.from(chunk));
  }
  return Buffer.concat(pieces);
}
