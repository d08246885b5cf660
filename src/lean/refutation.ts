// "This formula has no model", as modules: one formula that has the cuts of every cube, a proof for each cube, and the
// tree of cases. The proofs are the certificate's if it used the encoding that lean/Penult/Encoding proves.

import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Clauses, Cut, EncodingId, Literal } from '../../encodings/formula/cnf.js';
import { decide } from '../solve/cubes/decide.js';
import { type SatProblem, satSession } from '../solve/cubes/problem.js';
import { withLedger } from '../solve/ledger/ledger.js';
import { writeDimacs } from '../solve/sat/dimacs.js';
import { threadCount } from '../trusted/base/limits.js';
import { inParallel, offThread } from '../trusted/base/threads.js';
import { evidenceFile } from '../trusted/certificate/evidence.js';
import {
  isComplete,
  type LratRefutation,
  type ProvedCube,
  type Refutation,
} from '../trusted/certificate/manifest.js';
import type { Project } from './project.js';
import { type Rewriting, readLemmas, rewriteProofTask } from './proof.js';
import { smallProof } from './small-proof.js';
import { cellList, list, moduleName, rowsOf, type Size } from './terms.js';

/** At these limits the kernel needs about a minute and 3 GB. `work` is as in small-proof.ts. */
const KERNEL_LIMITS = { clauses: 3500, bytes: 500_000, work: 20_000 };

export interface Refutable {
  /** It has no witness. */
  problem: SatProblem<never>;
  /** The certificate's own refutation of it. */
  stored?: LratRefutation;
  size: Size;
  /** The Lean term for the formula, which still takes the cuts, and the module that it needs. */
  formula: string;
  needs: string;
  /** Whether building the formula would take the kernel too long, however few its clauses. */
  isHeavy?: boolean;
}

export function inEncoding(refutations: readonly Refutation[], encoding: EncodingId): LratRefutation[] {
  return refutations
    .filter((each) => each.kind === 'lrat')
    .filter((each) => isComplete(each) && isDeepStrictEqual(each.encoding, encoding));
}

/** Writes a module, and returns its name. Its theorem `NAME.noModel` says that the formula has no model. */
export async function writeRefutation(project: Project, refutable: Refutable): Promise<string> {
  const { problem, stored } = refutable;
  if (stored) return writeModules(project, refutable, stored.cubes, project.certificate);
  const { options } = project;
  const certificate = join(project.folder, 'solving');
  const task = `solving ${problem.name} again`;
  options.onProgress?.({ task });
  const cubes = await withLedger({ command: 'lean' }, { certificate }, async (ledger) => {
    const session = await satSession(ledger, options);
    await decide(problem, { ...session, onCubes: (cubes) => options.onProgress?.({ task, ...cubes }) });
    options.signal.throwIfAborted();
    return (ledger.refutations[0] as LratRefutation).cubes;
  });
  project.solvedAgain.push(problem.name);
  const name = await writeModules(project, refutable, cubes, certificate);
  rmSync(certificate, { recursive: true });
  return name;
}

async function writeModules(
  project: Project,
  { problem, size, formula, needs, isHeavy }: Refutable,
  cubes: ProvedCube[],
  folder: string,
): Promise<string> {
  const name = moduleName([problem.name.replace(/-(\w+)$/, '-to-$1')]);
  const whole = merged(problem, cubes);
  const cuts = whole.cuts.length > 0 ? rowsOf(whole.cuts.map((cut) => cellList(size, cut))) : '[]';
  const { imports, parts, proof } =
    (isHeavy ? null : forKernel(name, whole, cubes, folder)) ??
    (await forCompiler(project, problem, name, whole, cubes, folder));
  project.module(
    name,
    [needs, ...imports],
    [
      `def ${name}.cuts : List (List (Cell ${size.rows} ${size.columns})) := ${cuts}`,
      ...parts,
      `theorem ${name}.noModel : ∀ v, ¬ Sat.Models v (${formula} cuts) :=\n  ${proof}`,
    ],
  );
  return name;
}

/** What the module of a refutation holds besides its cuts, and its proof that the formula has no model. */
interface Checking {
  imports: string[];
  parts: string[];
  proof: string;
}

/** Null unless the formula and its proofs are small. */
function forKernel(name: string, whole: Merged, cubes: ProvedCube[], folder: string): Checking | null {
  const files = cubes.map(({ proof }) => evidenceFile(folder, proof?.file ?? null));
  const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
  if (whole.clauses.count > KERNEL_LIMITS.clauses || bytes > KERNEL_LIMITS.bytes) return null;
  const proofs = cubes.map((cube, i) => ({
    literals: cube.literals,
    lemmas: readLemmas({ from: files[i], ...whole.renumbering(cube) }),
  }));
  const small = smallProof(whole.clauses, proofs);
  if (!small || small.work > KERNEL_LIMITS.work) return null;
  return {
    imports: ['Penult.Sat.Kernel'],
    parts: [`noncomputable def ${name}.proof : Sat.SmallProof := ${small.term}`],
    proof: 'proof.noModel (by decide +kernel)',
  };
}

async function forCompiler(
  project: Project,
  problem: SatProblem<never>,
  name: string,
  { clauses, renumbering }: Merged,
  cubes: ProvedCube[],
  folder: string,
): Promise<Checking> {
  project.file(`data/${problem.name}.cnf`, writeDimacs(clauses));
  project.module(
    `${name}File`,
    ['Penult.Sat.Refutation'],
    [`def ${name}.file := Sat.readDimacs ${project.included(`${problem.name}.cnf`)}`],
  );

  const { options } = project;
  let done = 0;
  await inParallel(cubes, threadCount(options), async (cube, i) => {
    options.onProgress?.({
      task: `writing ${problem.name}`,
      done: done++,
      total: cubes.length,
      unit: 'cubes',
    });
    const file = `${problem.name}.${i}.lrat`;
    const files = { from: evidenceFile(folder, cube.proof?.file ?? null), to: project.path(`data/${file}`) };
    await offThread(rewriteProofTask, { ...files, ...renumbering(cube) }, options);
    options.signal.throwIfAborted();
    project.module(
      `${name}Case${i}`,
      [`${name}File`],
      [
        '-- If the proof fails, the message should not quote it.\nset_option pp.maxSteps 1',
        `theorem ${name}.case${i} : Sat.Refuted ${name}.file ${list(cube.literals)} :=
  .byProof ${project.included(file)} (by native_decide)`,
      ],
    );
  });

  const tree = cases(cubes.map(({ literals }, i) => ({ literals, theorem: `case${i}` })));
  return {
    imports: cubes.map((_, i) => `${name}Case${i}`),
    parts: [`theorem ${name}.refuted : Sat.Refuted file [] :=\n  ${tree}`],
    proof: 'refuted.noModel (by native_decide)',
  };
}

/** The cubes are the leaves of one decision tree. */
function cases(cubes: { literals: Literal[]; theorem: string }[], depth = 0): string {
  const leaf = cubes.find(({ literals }) => literals.length === depth);
  if (leaf) return leaf.theorem;
  const variable = Math.abs(cubes[0].literals[depth]);
  const branches = [variable, -variable].map((literal) =>
    cases(
      cubes.filter(({ literals }) => literals[depth] === literal),
      depth + 1,
    ),
  );
  return `(.byCases ${variable}${branches.map((branch) => `\n${'  '.repeat(depth + 2)}${branch}`).join('')})`;
}

interface Merged {
  cuts: Cut[];
  clauses: Clauses;
  renumbering(cube: ProvedCube): Omit<Rewriting, 'from' | 'to'>;
}

/** A cut adds the same clauses and variables whatever comes before it, so only their numbers differ between cubes. */
function merged({ encode }: SatProblem<never>, cubes: ProvedCube[]): Merged {
  const cuts = new Map(cubes.flatMap((cube) => cube.cuts).map((cut) => [String(cut), cut]));
  const after = (last: number, length: number): number[] => Array.from({ length }, (_, i) => last + 1 + i);
  const base = encode([]).clauses;
  let { count, variables } = base;
  const blocks = new Map<string, { clauses: number[]; variables: number[] }>();
  for (const [key, cut] of cuts) {
    const alone = encode([cut]).clauses;
    const block = {
      clauses: after(count, alone.count - base.count),
      variables: after(variables, alone.variables - base.variables),
    };
    blocks.set(key, block);
    count += block.clauses.length;
    variables += block.variables.length;
  }
  const renumbering: Merged['renumbering'] = (cube) => {
    const own = cube.cuts.flatMap((cut) => blocks.get(String(cut)) ?? []);
    return {
      clauses: [
        ...after(-1, base.count + 1),
        ...own.flatMap((block) => block.clauses),
        ...after(count, cube.literals.length),
      ],
      variables: [...after(-1, base.variables + 1), ...own.flatMap((block) => block.variables)],
      count: count + cube.literals.length,
    };
  };
  return { cuts: [...cuts.values()], clauses: encode([...cuts.values()]).clauses, renumbering };
}
