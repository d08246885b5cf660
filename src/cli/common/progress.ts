// Progress on standard error: live on a terminal, and elsewhere a line now and then.

import type { Progress } from '../../trusted/base/limits.js';
import { printable } from '../../trusted/base/text.js';
import type { Flags } from './options.js';

const REDRAW_MS = 200;
/** In a log, the wait for a line doubles from the first of these to the second. One question starts at the second. */
const [FIRST_LINE_MS, LINE_MS] = [4000, 60_000];

/** The size of a range that is being solved. */
export interface Position {
  name: string;
  /** From 1. */
  number: number;
  total: number;
}

/** In seconds. */
interface Times {
  spent: number;
  spentOnSize: number;
  /** For each size. */
  limit?: number;
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.round(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

const placeOf = ({ name, number, total }: Position): string => `${name} (${number} of ${total})`;

/** The time of one size says little about the next, so a range has an estimate only under a time limit. */
export function statusLine(progress: Progress, times: Times, position?: Position): string {
  const { task, lower, upper, done, total, unit = '', secondsLeft } = progress;
  const { spent, spentOnSize, limit } = times;
  const most =
    position && limit && Math.max(0, limit - spentOnSize) + limit * (position.total - position.number);
  return [
    position ? `${placeOf(position)}: ${task}` : task,
    (lower ?? upper) !== undefined && `bounds ${lower ?? ''}..${upper ?? ''}`,
    done !== undefined && `${done}${total === undefined ? '' : ` of ${total}`} ${unit}`.trim(),
    position ? `${duration(spentOnSize)} on this size, ${duration(spent)} in all` : duration(spent),
    secondsLeft !== undefined && `about ${duration(secondsLeft)} left on this step`,
    most && `at most ${duration(most)} left in all`,
  ]
    .filter(Boolean)
    .join(' | ');
}

export class ProgressDisplay {
  private readonly live = process.stderr.isTTY && process.env.TERM !== 'dumb';
  private readonly start = performance.now();
  private sizeStart = this.start;
  private position?: Position;
  private timer?: NodeJS.Timeout;
  private latest?: Progress;
  private drawnLines = 0;

  /** With `quiet`, it shows only the messages that stay. */
  constructor(private readonly flags: Pick<Flags, 'quiet' | 'timeLimit'>) {}

  /** Such as "9x9 (61 of 88)", in a range. */
  get place(): string | undefined {
    return this.position && placeOf(this.position);
  }

  /** Moves on to the next size of a range. */
  enter(position: Position): void {
    [this.position, this.sizeStart] = [position, performance.now()];
    this.update({ task: 'starting' });
  }

  update(progress: Progress): void {
    if (progress.notice && progress.notice !== this.latest?.notice) this.say(progress.notice);
    this.latest = progress;
    if (!this.flags.quiet && !this.timer) this.drawAfter(this.position ? FIRST_LINE_MS : LINE_MS);
  }

  /** A message that stays. */
  say(message: string): void {
    this.erase();
    process.stderr.write(`${printable(message)}\n`);
  }

  /** Makes way for an answer on standard output, and shows nothing until the next update. */
  interrupt(): void {
    this.latest = undefined;
    this.erase();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.interrupt();
  }

  private drawAfter(wait: number): void {
    const next = (): void => {
      this.draw();
      this.drawAfter(Math.min(2 * wait, LINE_MS));
    };
    this.timer = setTimeout(next, this.live ? REDRAW_MS : wait).unref();
  }

  private draw(): void {
    if (!this.latest) return;
    const [spent, spentOnSize] = [this.start, this.sizeStart].map(
      (from) => (performance.now() - from) / 1000,
    );
    const times = { spent, spentOnSize, limit: this.flags.timeLimit };
    const status = printable(statusLine(this.latest, times, this.position));
    if (!this.live) {
      this.say(status);
      return;
    }
    const [width, height] = [process.stderr.columns || 80, process.stderr.rows || 24];
    // A line that wraps or scrolls away could not be erased.
    const parts = (status.length < width ? [status] : status.split(' | ')).map((part) =>
      part.slice(0, width - 1),
    );
    const board = (this.latest.board ?? []).map((row) => `  ${[...row].join(' ')}`);
    const fits = board.length + parts.length + 2 < height && board.every((row) => row.length < width);
    const lines = [...(fits && board.length > 0 ? ['Best so far:', ...board] : []), ...parts];
    this.erase();
    process.stderr.write(`${lines.join('\n')}\n`);
    this.drawnLines = lines.length;
  }

  private erase(): void {
    if (this.drawnLines > 0) process.stderr.write(`\x1b[${this.drawnLines}F\x1b[J`);
    this.drawnLines = 0;
  }
}
