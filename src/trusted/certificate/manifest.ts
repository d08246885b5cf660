// certificate.json, which says what a certificate claims and which files prove it. docs/reference/formats.md specifies it.

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { InputError, Rejection } from '../base/errors.js';
import { parseAs, readJson } from '../base/json.js';

export const MANIFEST = 'certificate.json';
export const FORMAT_VERSION = 2;
export const MAX_MANIFEST_BYTES = 256 * 2 ** 20;
export const MAX_CUBE_LITERALS = 200;

const literal = z.int32().refine((value) => value !== 0, 'a literal is not 0');
const cuts = z.array(z.array(z.int().nonnegative()));

/** One case of a formula. Its own formula is the encoding with these cuts, then each literal as a clause. */
export const cubeSchema = z.strictObject({ literals: z.array(literal).max(MAX_CUBE_LITERALS), cuts });

const provedCube = cubeSchema.extend({
  /** Null if no proof was checked. The file names are null if the proof was checked and then not kept. */
  proof: z
    .strictObject({
      formula: z.string().nullable(),
      file: z.string().nullable(),
      bytes: z.int().nonnegative(),
      sha256: z.string(),
    })
    .nullable(),
});

const refuted = {
  /** Unique in the certificate, and the stem of the refutation's files. */
  name: z.string(),
  encoding: z.strictObject({ name: z.string(), version: z.int() }),
  /** Which of the question's formulas is refuted. Each kind of claim has its own fields. */
  subject: z.unknown(),
};

const lratRefutation = z.strictObject({
  kind: z.literal('lrat'),
  ...refuted,
  cubes: z.array(provedCube),
  /** The cases still to solve. While there are any, the refutation proves nothing. */
  open: z.array(cubeSchema),
});

const viprRefutation = z.strictObject({
  kind: z.literal('vipr'),
  ...refuted,
  cuts,
  file: z.string().nullable(),
});

const sweepRefutation = z.strictObject({ kind: z.literal('sweep'), ...refuted, file: z.string().nullable() });

const manifestSchema = z.strictObject({
  format: z.enum(['penult-certificate', 'penult-checkpoint']),
  version: z.literal([1, FORMAT_VERSION]),
  /** The `question` of the result. Its command decides what `claim` and `witnesses` hold. */
  question: z.looseObject({ command: z.string() }),
  claim: z.unknown(),
  /** Whether the claim answers the question in full. */
  finished: z.boolean(),
  witnesses: z.array(z.unknown()),
  refutations: z.array(z.discriminatedUnion('kind', [lratRefutation, viprRefutation, sweepRefutation])),
});

export type Cube = z.infer<typeof cubeSchema>;
export type ProvedCube = z.infer<typeof provedCube>;
export type LratRefutation = z.infer<typeof lratRefutation>;
export type ViprRefutation = z.infer<typeof viprRefutation>;
export type Refutation = LratRefutation | ViprRefutation | z.infer<typeof sweepRefutation>;
export type Manifest = z.infer<typeof manifestSchema>;

/** The file as it stands. `readStored` also brings one of an earlier version up to date. */
export function readManifest(bytes: Uint8Array, format: Manifest['format'], file: string): Manifest {
  const json = readJson(bytes, file);
  const head = z.object({ format: z.literal(format), version: z.number() }).safeParse(json);
  if (!head.success) throw new InputError(`this is not a Penult ${format.replace('penult-', '')}`, { file });
  if (head.data.version > FORMAT_VERSION) {
    throw new InputError(
      `format version ${head.data.version} needs a newer Penult; this one reads ${FORMAT_VERSION}`,
      { file },
    );
  }
  return parseAs(manifestSchema, json, file);
}

export function isComplete(refutation: Refutation): boolean {
  return refutation.kind !== 'lrat' || refutation.open.length === 0;
}

/** The stored question. It must be its own normal form, so that the claim is about exactly what a referee reads. */
export function inNormalForm<Q>({ question }: Manifest, normalise: (stored: Manifest['question']) => Q): Q {
  const normal = normalise(question);
  if (!isDeepStrictEqual(normal, question)) throw new Rejection('the question is not written out in full');
  return normal;
}
