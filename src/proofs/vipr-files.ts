import { isDeepStrictEqual } from 'node:util';
import type { LinearModel } from '../../encodings/formula/linear.js';
import { readProblem, type ViprProblem } from '../formats/vipr-reader.js';
import { Words } from '../formats/vipr-words.js';
import { viprProblem } from '../formats/vipr-writer.js';
import { Rejection } from '../support/errors.js';
import { fileChunks } from '../support/files.js';
import { checkVipr } from './vipr.js';

export interface ViprFile {
  proof: string;
  /** If given, the file must state this model, and that it has no solution. */
  expected?: LinearModel;
}

export type Proved = Pick<ViprProblem, 'direction' | 'relation'>;

const PARTS: Record<keyof ViprProblem, string> = {
  variables: 'variables',
  integers: 'integer variables',
  direction: 'objective',
  objective: 'objective',
  constraints: 'constraints',
  relation: 'range to prove',
};

/** Checks a proof on disk, in one pass. Throws a Rejection unless it holds. Meant for a pool thread. */
export function checkViprFile({ proof, expected }: ViprFile): Proved {
  const chunks = fileChunks(proof);
  try {
    return checkViprBytes(chunks, expected);
  } finally {
    chunks.return(undefined);
  }
}

export function checkViprBytes(chunks: Iterator<Uint8Array>, expected?: LinearModel): Proved {
  const words = new Words(chunks);
  const problem = readProblem(words);
  if (expected) {
    const wanted = readProblem(new Words([Buffer.from([...viprProblem(expected)].join('\n'))].values()));
    const parts = Object.keys(PARTS) as (keyof ViprProblem)[];
    const part = parts.find((key) => !isDeepStrictEqual(problem[key], wanted[key]));
    if (part)
      throw new Rejection(
        `the stored program differs from the encoding of the question in its ${PARTS[part]}`,
      );
  }
  checkVipr(problem, words);
  return { direction: problem.direction, relation: problem.relation };
}
