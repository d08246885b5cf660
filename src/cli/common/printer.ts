// Standard output: written in few pieces, and at the pace of its reader.

import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';

/** In characters: the most that is gathered for one write. */
const PIECE = 2 ** 16;
/** How long a program that was told to stop still waits for its reader. */
const LAST_WAIT_MS = 1000;

export class Printer {
  /** Whether the reader has closed the pipe. */
  isUnread = false;
  private gathered = '';
  private draining?: Promise<void>;

  constructor(private readonly signal: AbortSignal) {}

  write(text: string): void {
    const all = this.gathered + text;
    this.gathered = '';
    if (!this.isUnread && all !== '') process.stdout.write(all);
  }

  /** What is gathered without a pause goes out in one write, as a list of millions needs. */
  gather(text: string): void {
    if (this.gathered === '') setImmediate(() => this.write(''));
    this.gathered += text;
    if (this.gathered.length > PIECE) this.write('');
  }

  /** A promise while the reader is behind. It also resolves if the reader goes away, or the run is stopped. */
  waitForReader(): Promise<void> | undefined {
    if (this.isUnread || this.signal.aborted || !process.stdout.writableNeedDrain) return undefined;
    const resume = (): void => {
      this.draining = undefined;
    };
    this.draining ??= once(process.stdout, 'drain', { signal: this.signal }).then(resume, resume);
    return this.draining;
  }

  /** Waits until the reader has everything, but not for long once the run is stopped. Returns whether it has. */
  finish(): Promise<boolean> {
    this.write('');
    const stopped = this.signal.aborted ? Promise.resolve() : once(this.signal, 'abort');
    return Promise.race([
      new Promise<boolean>((resolve) => process.stdout.write('', () => resolve(true))),
      stopped.then(() => setTimeout(LAST_WAIT_MS, false, { ref: false })),
    ]);
  }
}
