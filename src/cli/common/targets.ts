// The files that `--out` names: checked before any solving, and written whole at the end.

import { existsSync, mkdirSync, readFileSync, rmSync, type Stats, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { destination, isReadOnly, partialName, writeAtomically, writing } from '../../io/write.js';
import { InputError, messageOf, RunError } from '../../trusted/base/errors.js';
import { openingOf, reading } from '../../trusted/base/files.js';
import { MANIFEST } from '../../trusted/certificate/manifest.js';
import { type Format, formatOf } from './formats.js';
import type { Flags } from './options.js';
import type { Answers } from './report.js';
import { sealed, sealOf, takesSeal } from './seal.js';

interface Target {
  path: string;
  format: Format;
  existing?: Stats;
}

export class Targets {
  private readonly files: Target[];
  private required = false;

  constructor(
    private readonly flags: Flags,
    formats: readonly Format[],
  ) {
    this.files = (flags.out ?? []).map((path) => ({
      path,
      format: formatOf(path, formats),
      existing: writable(path),
    }));
    if (flags.force && !flags.out) throw new InputError('--force applies only to the files of --out');
    for (const file of this.files) this.requireReplaceable(file);
    if (flags.replies && !this.files.some(({ format }) => ['svg', 'png', 'tex', 'html'].includes(format))) {
      throw new InputError('--replies marks a picture, so it needs an --out such as board.svg');
    }
  }

  protect(input: Stats, name: string): void {
    const clash = this.files.find(
      ({ existing }) => existing?.dev === input.dev && existing.ino === input.ino,
    );
    if (clash) this.refuseToReplace(clash, `the input, ${name}`);
  }

  refuse(format: Format, reason: string): void {
    const file = this.files.find((target) => target.format === format)?.path;
    if (file !== undefined) throw new InputError(reason, { file });
  }

  /** Makes a file that cannot be filled an error, for a command whose files are its whole answer. */
  require(): void {
    this.required = true;
  }

  /**
   * Writes every file that it can, so that one failure does not cost the others. Returns whether an older file still
   * stands where there was nothing to write, since a reader could take it for this run's.
   */
  async write(answers: Answers, say: (message: string) => void): Promise<{ isStale: boolean }> {
    const failures: string[] = [];
    let isStale = false;
    for (const file of this.files) {
      try {
        const nothing = await this.writeOne(file, answers, say);
        if (!nothing) continue;
        const older = existsSync(file.path) ? '. The file of that name is an older one' : '';
        const message = `${file.path} was not written: ${nothing}${older}`;
        isStale ||= older !== '';
        if (this.required) failures.push(message);
        else say(message);
      } catch (error) {
        if (!(error instanceof InputError || error instanceof RunError)) throw error;
        failures.push(messageOf(error));
      }
    }
    if (failures.length > 0) throw new RunError(failures.join('; '));
    return { isStale };
  }

  /** Returns why there is nothing to write, if that is so. */
  private async writeOne(
    file: Target,
    answers: Answers,
    say: (message: string) => void,
  ): Promise<string | null> {
    const { path, format } = file;
    const { render } = await import('./render.js');
    const real = writing(path, () => destination(path));
    const content = await render({ format, folder: dirname(real) }, answers, this.flags, say);
    if (typeof content === 'object' && 'nothing' in content) return content.nothing;
    // The user may have made or edited the file during a long search.
    this.requireReplaceable(file);
    writing(path, () => mkdirSync(dirname(real), { recursive: true }));
    writeAtomically(real, typeof content === 'string' ? sealed(format, content) : content);
    return null;
  }

  private requireReplaceable(file: Target): void {
    const loss = reading(file.path, () => lossAt(file, this.flags.checkpoint));
    if (loss) this.refuseToReplace(file, loss);
  }

  private refuseToReplace({ path }: Target, loss: string): void {
    if (!this.flags.force)
      throw new InputError(`--out would replace ${loss}; name another file, or add --force`, { file: path });
  }
}

/** What of value would be lost by writing here, if anything. */
function lossAt({ path, format }: Target, checkpoint?: string): string | null {
  const real = destination(path);
  if (basename(real) === MANIFEST) return 'a certificate';
  if (checkpoint && reading(checkpoint, () => destination(checkpoint)) === real) return 'the checkpoint';
  if (!statSync(real, { throwIfNoEntry: false })?.size) return null;
  if (takesSeal(format)) {
    const seal = sealOf(readFileSync(real, 'utf8'));
    if (seal === 'broken') return 'a file that has been edited since Penult wrote it';
    return seal === 'missing' ? 'a file that Penult did not write (it has no line of ours to say so)' : null;
  }
  if (existsSync(join(dirname(real), MANIFEST))) return 'a file in a certificate';
  const [, stored] = /^\s*\{\s*"format":\s*"penult-(\w+)"/.exec(openingOf(real)) ?? [];
  return stored ? `a stored ${stored}` : null;
}

/** The file that is there now, if any. Folders that are missing are made when it is written. */
function writable(path: string): Stats | undefined {
  return reading(path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) throw new InputError('it is not a plain file', { file: path });
    if (isReadOnly(path)) throw new InputError('it is read-only, and is left as it is', { file: path });
    let folder = dirname(destination(path));
    while (!existsSync(folder)) folder = dirname(folder);
    if (!statSync(folder).isDirectory())
      throw new InputError('a part of the path is not a folder', { file: path });
    // Permissions do not tell the whole story, so try it.
    const probe = partialName(join(folder, 'penult'));
    writeFileSync(probe, '', { flag: 'wx' });
    rmSync(probe);
    return existing;
  });
}
