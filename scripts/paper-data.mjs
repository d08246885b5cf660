// Writes the files of lean/Penult/Paper/Data again, from fresh searches. Run `npm run build` first.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { exportLean, findWinner, windowBound } from '../dist/src/index.js';

const [folder = 'lean/Penult/Paper/Data'] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'penult-paper-'));

/** The text of one file in the project that `penult lean` makes of the answer. */
async function exported(solve, query, options, file) {
  const [certificate, project] = ['certificate', 'project'].map((name) => mkdtempSync(join(scratch, name)));
  await solve(query, { ...options, certificate, threads: 1 });
  await exportLean(certificate, project, { threads: 1 });
  return readFileSync(join(project, file), 'utf8');
}

function write(name, imports, definition) {
  const head = ['module', ...imports.map((module) => `public import ${module}`)].join('\n');
  writeFileSync(
    join(folder, `${name}.lean`),
    `${head}

/-! Written by scripts/paper-data.mjs. Lean checks it where it is used. -/
@[expose] public section
namespace Penult.Data

${definition}

end Penult.Data
`,
  );
}

mkdirSync(folder, { recursive: true });
for (const [window, name, most] of [
  ['thick-cross', 'ThickCross', 2],
  ['weighted-cross', 'WeightedCross', 6],
]) {
  const module = await exported(
    windowBound,
    { window },
    { method: 'sat' },
    `Window${name}/Weight0To${most}.lean`,
  );
  const [proof] = / : Sat\.SmallProof := \{[^}]*\}/.exec(module);
  write(
    name,
    ['Penult.Sat.Kernel'],
    `noncomputable def ${name.replace(/^./, (first) => first.toLowerCase())}${proof}`,
  );
}
const table = await exported(findWinner, { game: 'tak', size: 5 }, { mirror: false }, 'data/table.txt');
write(
  'Five',
  [],
  `/-- The P-positions that the first player keeps to on 5x5, up to symmetry. -/\ndef five := "\n${table}"`,
);
rmSync(scratch, { recursive: true });
