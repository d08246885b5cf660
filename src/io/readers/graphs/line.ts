import type { Place } from '../../../trusted/base/errors.js';

/** A line of a file that is not blank, trimmed. */
export interface Line {
  text: string;
  place: Place;
}
