// What `--out` can write, and which of these a file's name asks for.

import { basename, extname } from 'node:path';
import { InputError } from '../../trusted/base/errors.js';

/** `b-file` is a name such as b123456.txt. */
export type Format =
  | 'txt'
  | 'json'
  | 'svg'
  | 'png'
  | 'tex'
  | 'lean'
  | 'html'
  | 'csv'
  | 'b-file'
  | 'hexboard'
  | 'ipuz'
  | 'cnf'
  | 'icnf'
  | 'lp'
  | 'opb';

export function endingsOf(formats: readonly Format[]): string {
  return formats.map((format) => (format === 'b-file' ? 'b123456.txt' : `.${format}`)).join(' ');
}

export function formatOf(path: string, formats: readonly Format[]): Format {
  const ending = /^b\d{6}\.txt$/.test(basename(path)) ? 'b-file' : extname(path).slice(1).toLowerCase();
  const format = formats.find((known) => known === ending);
  if (format) return format;
  throw new InputError(`this command writes ${endingsOf(formats)}`, { file: path || '--out' });
}
