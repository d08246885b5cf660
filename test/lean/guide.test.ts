import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportLean, minPenult } from '../../src/index.js';
import { scratch } from '../cli.js';

const read = (file: string) => readFileSync(file, 'utf8');
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);
const guide = read('docs/guides/lean.md');
const example = (part: string) => found(guide, /```lean\n([^`]*)```/g).find((block) => block.includes(part));

test('each theorem of the paper is in the table, and has its axioms pinned', () => {
  const theorems = found(read('lean/Penult/Paper.lean'), /^theorem (\w+)/gm);
  expect(theorems).toHaveLength(17);
  expect(found(guide, /^\|(?: Proposition \d+| Corollary 1)? \| `(\w+)` \|/gm)).toEqual(theorems);
  const pinned = found(read('lean/test/Test/Paper.lean'), /#guard_msgs .* #print axioms Paper\.(\w+)/g);
  expect(pinned.sort()).toEqual(theorems.toSorted());
});

test('the definitions, the theorem and the proof that the guide quotes are the real ones', async () => {
  const definitions = read('lean/Penult/Definitions.lean').split('\n');
  expect(definitions).toEqual(expect.arrayContaining(example('def Terminal').split('\n')));
  expect(read('lean/test/Test/Module.lean')).toContain(example('import Penult.Paper').split('\n\n')[1]);

  const [certificate, folder] = [scratch(), scratch()];
  const query = { game: 'subsets', size: 'queen:5', where: ['each neighbourhood >= 1'] } as const;
  await minPenult(query, { certificate, method: 'sat', threads: 1 });
  await exportLean(certificate, folder);
  expect(read(join(folder, 'Theorem.lean'))).toContain(example('abbrev Neighbours').trim());
});
