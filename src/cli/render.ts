// A command's reports as the contents of one `--out` file.

import type { Format } from './define.js';
import type { Flags } from './options.js';
import type { Report } from './report.js';

/** `nothing` says why the reports hold nothing to write in this format. */
export type Rendered = string | Uint8Array | { nothing: string };

export async function render(format: Format, reports: readonly Report[], _flags: Flags): Promise<Rendered> {
  if (format === 'json') return reports.map(({ json }) => `${JSON.stringify(json)}\n`).join('');
  if (format === 'txt') return reports.map(({ text }) => `${text}\n`).join('');
  return (
    reports.find(({ files }) => files?.[format])?.files?.[format]?.() ?? {
      nothing: 'there is nothing to show',
    }
  );
}
