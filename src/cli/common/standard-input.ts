// Standard input, which a command reads where it is given `-` for a file.

import { appendFileSync, fstatSync, mkdtempSync, rmSync, type Stats, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writing } from '../../io/write.js';
import { InputError } from '../../trusted/base/errors.js';
import { tooLarge } from '../../trusted/base/files.js';

export const STANDARD_INPUT = 'standard input';

export class StandardInput {
  private isRead = false;

  /** `onOpen` is given the file behind it, which a shell may have redirected. */
  constructor(
    private readonly signal: AbortSignal,
    private readonly onOpen: (file: Stats) => void,
  ) {}

  async read(maxBytes: number): Promise<Buffer> {
    const pieces: Buffer[] = [];
    let size = 0;
    for await (const piece of this.open()) {
      size += piece.length;
      if (size > maxBytes) throw tooLarge(STANDARD_INPUT, maxBytes);
      pieces.push(piece);
    }
    return Buffer.concat(pieces);
  }

  /** The path of a copy, which lasts until the exit. */
  async copy(): Promise<string> {
    const folder = writing(tmpdir(), () => mkdtempSync(join(tmpdir(), 'penult-')));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
    const path = join(folder, 'standard-input');
    writing(path, () => writeFileSync(path, ''));
    for await (const piece of this.open()) writing(path, () => appendFileSync(path, piece));
    return path;
  }

  private open(): AsyncIterable<Buffer> {
    if (this.isRead) throw new InputError('standard input can be read only once');
    this.isRead = true;
    this.onOpen(fstatSync(0));
    this.signal.addEventListener('abort', () => process.stdin.destroy(this.signal.reason));
    return process.stdin;
  }
}
