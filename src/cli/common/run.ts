// One run of a command: its input, its output, its signals and its exit code.

import { statSync } from 'node:fs';
import { constants } from 'node:os';
import { InputError, messageOf } from '../../trusted/base/errors.js';
import { reading, readLimited } from '../../trusted/base/files.js';
import type { Limits } from '../../trusted/base/limits.js';
import { printable, withoutPasswords } from '../../trusted/base/text.js';
import { threadsThatFit } from './address-space.js';
import type { Format } from './formats.js';
import { callFlags, type Flags, type FrameFlag, type OptionName } from './options.js';
import { Printer } from './printer.js';
import { ProgressDisplay } from './progress.js';
import { type Answers, EXIT, type Report } from './report.js';
import { STANDARD_INPUT, StandardInput } from './standard-input.js';
import { footOf, rowsOf } from './standing.js';
import { TextTable, textMatrix } from './table.js';
import { Targets } from './targets.js';

/** A failed check outranks an open question, and either says more than that a file was not written. */
const SEVERITY: number[] = [EXIT.answered, EXIT.badInput, EXIT.undecided, EXIT.checkFailed];
/** After a signal, the time to save and report. */
const GRACE_MS = 5000;

interface Declared {
  options: readonly OptionName[];
  formats: readonly Format[];
  judges: boolean;
}

export class Run<F extends Flags = Flags> {
  readonly progress: ProgressDisplay;
  readonly targets: Targets;
  /** What the table's closing lines and the `--out` files are made from. */
  readonly answers: Answers = { title: null, notes: [], reports: [], transcript: [] };
  private readonly stopper = new AbortController();
  private readonly printer = new Printer(this.signal);
  private readonly stdin = new StandardInput(this.signal, (file) =>
    this.targets.protect(file, STANDARD_INPUT),
  );
  private readonly doubts = new Set<string>();
  private table?: TextTable;
  private exit: number = EXIT.answered;
  private signalled?: number;
  private printed = false;

  constructor(
    readonly args: string[],
    readonly flags: F,
    private readonly declared: Declared,
  ) {
    this.progress = new ProgressDisplay(flags);
    // A command with a --replies of its own prints them too, and so needs no picture.
    const replies = flags.replies && this.takes('replies');
    this.targets = new Targets({ ...flags, replies }, declared.formats);
    if (this.takes('threads'))
      flags.threads = threadsThatFit(flags.threads, (message) => this.progress.say(message));
  }

  takes(option: OptionName): boolean {
    return this.declared.options.includes(option);
  }

  /** Fires on SIGINT, on SIGTERM, and when nobody reads the output any more. */
  get signal(): AbortSignal {
    return this.stopper.signal;
  }

  /** The options of a library call: the flags that say how to solve, the signal and the progress display. */
  get options(): Omit<F, FrameFlag> & Limits {
    return {
      ...callFlags(this.flags),
      signal: this.signal,
      onProgress: (progress) => this.progress.update(progress),
    };
  }

  /** The bytes of a file, or of standard input for `-`. No `--out` may name it. */
  async read(file: string, maxBytes: number): Promise<Buffer> {
    if (file === '-') return this.stdin.read(maxBytes);
    this.protect(file);
    return readLimited(file, maxBytes);
  }

  /** A path for a file too large to hold in memory. Standard input is copied to one, which lasts until the exit. */
  async pathOf(file: string): Promise<string> {
    if (file === '-') return this.stdin.copy();
    this.protect(file);
    return file;
  }

  /** Refuses an `--out` that would replace this input. */
  protect(file: string): void {
    this.targets.protect(
      reading(file, () => statSync(file)),
      file,
    );
  }

  /** Refuses now, before any work, a target that this use of the command cannot fill. */
  refuseFormat(format: Format, reason: string): void {
    this.targets.refuse(format, reason);
  }

  /** Says what was asked, for the foot of a table and for every file. The title has no full stop. */
  describe(title: string): void {
    this.answers.title = title;
  }

  /** Adds a sentence to every file, and to the foot of a table. */
  note(sentence: string): void {
    if (!this.answers.notes.includes(sentence)) this.answers.notes.push(sentence);
  }

  /** Prints a report and keeps it for `--out`. A blank line comes between reports, unless `tight`. */
  emit(report: Report, { tight = false } = {}): void {
    this.printer.write(this.accept(report, tight));
  }

  /** Prints a report as its rows of a table, which ends with what was asked and a legend. A matrix waits for the end. */
  emitRow(report: Report): void {
    const table = this.table ?? new TextTable({ size: 5, status: 9, sizes: 14, total: 12, classes: 12 });
    this.table = table;
    const lines = this.flags.layout === 'matrix' ? [] : rowsOf(report).map((row) => table.line(row));
    this.emit({ ...report, text: lines.join('\n'), inRange: true }, { tight: true });
  }

  /** Prints one item of a list. While the reader is behind, it returns a promise, which the search must wait for. */
  emitListed(report: Report): Promise<void> | undefined {
    this.printer.gather(this.accept(report, false));
    return this.printer.waitForReader();
  }

  /** Prints text that belongs to no report. `--json` prints none. */
  print(text: string): void {
    this.printer.write(this.shown(text));
  }

  /** Takes in a report, and returns what to print of it. */
  private accept(report: Report, tight: boolean): string {
    const undecided = 'status' in report.json && report.json.status === 'undecided';
    this.conclude(report.exit ?? (undecided ? EXIT.undecided : EXIT.answered));
    if (this.flags.out || this.table) this.answers.reports.push(report);
    const text = this.shown(report.text && `${this.printed && !tight ? '\n' : ''}${report.text}\n`);
    return this.flags.json ? `${JSON.stringify(report.json)}\n` : text;
  }

  /** Takes text into the transcript, and returns it unless the flags hide it. */
  private shown(text: string): string {
    const { quiet, out, json } = this.flags;
    if (out) this.answers.transcript.push(text);
    if (text || json) this.progress.interrupt();
    this.printed ||= text !== '';
    return json || (quiet && out) ? '' : text;
  }

  /** Warns of what may not have been meant, once. */
  doubt(doubts: readonly string[]): void {
    for (const doubt of doubts.filter((each) => !this.doubts.has(each))) {
      this.doubts.add(doubt);
      this.progress.say(`Warning: ${doubt}`);
    }
  }

  /** Ends a list that was stopped. A reader who closed the pipe needs no telling. */
  cutShort(sentence: string): void {
    this.conclude(EXIT.undecided);
    this.note(sentence);
    this.print(`\n${sentence}\n`);
    if (!this.printer.isUnread && (this.flags.json || !process.stdout.isTTY)) this.progress.say(sentence);
  }

  conclude(exit: number): void {
    // A reader who has seen enough leaves no question open.
    if (exit === EXIT.undecided && this.printer.isUnread && this.signal.aborted && !this.certifying) return;
    if (SEVERITY.indexOf(exit) > SEVERITY.indexOf(this.exit)) this.exit = exit;
  }

  /** For a command that only shows earlier answers, and so has done its job even if they are open or invalid. */
  disregardAnswers(): void {
    this.exit = EXIT.answered;
  }

  private get certifying(): boolean {
    return this.flags.certify === true || this.flags.certificate !== undefined;
  }

  /** Runs the command. Whatever was answered before a failure or a signal is still printed and written. */
  async perform(action: (run: Run<F>) => Promise<void>): Promise<void> {
    this.listen();
    const failures: unknown[] = [];
    const fail = (error: unknown): void => {
      if (this.signalled === undefined || error !== this.signal.reason) failures.push(error);
    };
    await action(this).catch(fail);
    const at = this.progress.place ? ` at ${this.progress.place}` : '';
    this.progress.stop();
    if (failures.length > 0)
      this.note(`Cut short: the run failed${at}: ${withoutPasswords(messageOf(failures[0]))}.`);
    else if (this.signal.aborted) this.note(`Cut short: the run was stopped${at}.`);
    if (this.signal.aborted) this.conclude(EXIT.undecided);
    if (failures.length === 0 || this.answers.reports.length > 0) await this.close().catch(fail);
    if (!(await this.printer.finish())) process.exit(this.signalled);
    if (this.signal.reason instanceof InputError) failures.push(this.signal.reason);
    if (failures.length > 0) throw new AggregateError(failures);
    process.exitCode = this.signalled ?? this.exit;
  }

  private listen(): void {
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.on(name, () => {
        this.signalled = 128 + constants.signals[name];
        // The first signal saves and reports. Under npx one Ctrl-C arrives twice, so a second is no reason to hurry.
        setTimeout(() => process.exit(this.signalled), GRACE_MS).unref();
        this.stopper.abort();
      });
    }
    process.stdout.on('error', (error: NodeJS.ErrnoException) => {
      this.printer.isUnread = error.code === 'EPIPE';
      if (!this.printer.isUnread)
        this.stopper.abort(new InputError(`cannot write the output: ${error.message}`));
      else if (!this.flags.out && !this.declared.judges) this.stopper.abort();
    });
  }

  private async close(): Promise<void> {
    const { answers, flags } = this;
    if (this.table) {
      const foot = [...(answers.title ? [`${answers.title}.`] : []), ...footOf(answers)];
      if (answers.matrix) this.print(`${textMatrix(answers.matrix)}\n`);
      this.print(`\n${foot.map(printable).join('\n')}\n`);
    }
    const { isStale } = await this.targets.write(answers, (message) => this.progress.say(message));
    if (isStale) this.conclude(EXIT.badInput);
    if (flags.certificate) (await import('../../io/certificate-index.js')).writeIndex(flags.certificate);
  }
}

/** A file's name in a message. */
export function nameOf(file: string): string {
  return file === '-' ? STANDARD_INPUT : file;
}
