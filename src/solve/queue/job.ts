// What travels through Redis. Each side reads what the other wrote as it would a stranger's file.

import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Clauses, EncodingId } from '../../../encodings/formula/cnf.js';
import { InputError } from '../../trusted/base/errors.js';
import { parseAs } from '../../trusted/base/json.js';
import { packageVersion } from '../../trusted/base/package.js';
import { quote } from '../../trusted/base/text.js';
import { cubeSchema } from '../../trusted/certificate/manifest.js';
import type { SatAnswer } from '../sat/engine.js';
import { seedOf } from '../sat/engines.js';

const jobSchema = cubeSchema.extend({
  version: z.string(),
  question: z.unknown(),
  subject: z.unknown(),
  /** A hash of the formula with its cuts. Without a proof, only this shows that both sides mean the same formula. */
  digest: z.string(),
  conflicts: z.int32().positive().nullable(),
  seed: z.int(),
  proof: z.boolean(),
  /** How often this cube was offered with no usable answer. It is in the job, so that each offer is a new job. */
  round: z.int().nonnegative(),
});

const replySchema = z.discriminatedUnion('status', [
  z.strictObject({ status: z.literal('satisfiable'), model: z.base64() }),
  z.strictObject({ status: z.literal('unsatisfiable'), proof: z.string().nullable() }),
  z.strictObject({ status: z.literal('exhausted') }),
]);

export type JobData = z.infer<typeof jobSchema>;
export type Reply = z.infer<typeof replySchema>;

/** Such as "1.0.0 (penults 1)". A coordinator and its workers must agree on it. */
export function versionWith({ name, version }: EncodingId): string {
  return `${packageVersion()} (${name} ${version})`;
}

export function hashOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);
}

export function digestOf({ variables, literals }: Clauses): string {
  return createHash('sha256').update(`${variables} `).update(literals).digest('hex');
}

/** Throws an InputError unless this is a job of that version. */
export function readJob(data: unknown, version: string): JobData {
  const theirs = parseAs(z.object({ version: z.string() }), data).version;
  if (theirs !== version) throw new InputError(`it is for version ${quote(theirs)}, and this is ${version}`);
  const job = parseAs(jobSchema, data);
  seedOf(job);
  return job;
}

/** `proof` is the name of the proof's file, if there is one. A model is packed eight variables to a byte. */
export function writeReply(answer: SatAnswer, proof: string | null): Reply {
  if (answer.status === 'unsatisfiable') return { status: answer.status, proof };
  if (answer.status === 'exhausted') return answer;
  const bytes = Buffer.alloc(Math.ceil(answer.model.length / 8));
  answer.model.forEach((value, variable) => {
    bytes[variable >> 3] |= value << (variable & 7);
  });
  return { status: answer.status, model: bytes.toString('base64') };
}

/** Throws an InputError unless this has the shape of an answer. Whether it is true is not asked here. */
export function readReply(data: unknown, variables: number): { answer: SatAnswer; proof: string | null } {
  const reply = parseAs(replySchema, data);
  if (reply.status === 'unsatisfiable') return { answer: { status: reply.status }, proof: reply.proof };
  if (reply.status === 'exhausted') return { answer: reply, proof: null };
  const bytes = Buffer.from(reply.model, 'base64');
  if (bytes.length !== Math.ceil((variables + 1) / 8)) throw new InputError('the model has the wrong length');
  const model = new Uint8Array(variables + 1).map(
    (_, variable) => (bytes[variable >> 3] >> (variable & 7)) & 1,
  );
  return { answer: { status: reply.status, model }, proof: null };
}
