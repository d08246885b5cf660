// The keys of a library call's query and options. A misspelt key would change the answer unseen, so it is refused.

import { InputError } from './errors.js';
import type { Limits } from './limits.js';
import { didYouMean, quote } from './text.js';

type KeyOf<T> = T extends unknown ? keyof T : never;

/** Every key of a type, or of any member of a union. */
export type Keys<T> = Record<KeyOf<T>, true>;

/** With this beside `Keys`, the type checker also objects to a key that the type lacks, even one that was spread in. */
type NoOthers<T, Known> = Record<Exclude<keyof Known, KeyOf<T>>, never>;

export const LIMIT_KEYS: Keys<Limits> = { signal: true, timeLimit: true, threads: true, onProgress: true };

/** `what` completes a message, as in "the options of minPenult". A key whose value is undefined counts as absent. */
export function refuseUnknownKeys<T extends object, Known extends Keys<T> & NoOthers<T, Known>>(
  what: string,
  given: T,
  known: Known,
): void {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    throw new InputError(`expected an object as ${what}`);
  const names = Object.keys(known);
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined || names.includes(key)) continue;
    const hint = didYouMean(key, names) || `; the keys are ${names.join(', ')}`;
    throw new InputError(`unknown key ${quote(key)} in ${what}${hint}`);
  }
}

/** The part of a call's options that another call takes. */
export function pickKeys<T extends object, Key extends keyof T>(
  given: T,
  known: Record<Key, true>,
): Pick<T, Key> {
  return Object.fromEntries(Object.entries(given).filter(([key]) => key in known)) as Pick<T, Key>;
}
