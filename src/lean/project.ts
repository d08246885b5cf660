// The Lake project that is being written.

import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeJson, writing } from '../io/write.js';
import type { SolverOptions } from '../solve/cubes/problem.js';
import type { Limits } from '../trusted/base/limits.js';
import { packagePath } from '../trusted/base/package.js';
import { moduleHead, UNLIMITED } from './boards.js';

export type LeanOptions = Limits & SolverOptions;

/** What a kind of certificate gives, before any of it is checked. */
export interface Plan {
  /** Of the modules and the namespace. Different claims have different names. */
  name: string;
  /** Writes the module `Evidence`, and all that it imports. Throws the reason of the signal if it is stopped. */
  write(project: Project): Promise<Theorem>;
}

export interface Theorem {
  /** Those of the statement, beside the library's. */
  definitions: string[];
  statement: string;
  /** From the theorems of `Evidence`. */
  proof: string;
}

export class Project {
  /** The parts of the claim for which the certificate had no evidence that Lean can use. */
  readonly solvedAgain: string[] = [];
  /** Whether some check runs as compiled code, so that more than the kernel is trusted. */
  compiled = false;

  constructor(
    readonly name: string,
    readonly folder: string,
    /** The folder of the certificate, which has been checked. */
    readonly certificate: string,
    /** The signal includes the time limit. */
    readonly options: LeanOptions & { signal: AbortSignal },
  ) {}

  /** Where a file goes. Its folder is made. */
  path(file: string): string {
    const path = join(this.folder, file);
    writing(path, () => mkdirSync(dirname(path), { recursive: true }));
    return path;
  }

  file(file: string, text: string): void {
    const path = this.path(file);
    writing(path, () => writeFileSync(path, text));
  }

  /** A module beside `Evidence`. Imports are of the library if they begin with `Penult`, and otherwise of such modules. */
  module(module: string, imports: readonly string[], parts: readonly string[]): void {
    const full = (name: string): string => (name.startsWith('Penult.') ? name : `${this.name}.${name}`);
    // A check by compiled code may run only what is also imported as `meta`.
    const head = moduleHead(imports.flatMap((name) => [`import ${full(name)}`, `meta import ${full(name)}`]));
    const namespace = `${this.name}.Evidence`;
    const body = [head, UNLIMITED, `namespace ${namespace}\nopen Penult`, ...parts, `end ${namespace}`];
    this.compiled ||= parts.some((part) => /native_decide|decide \+native/.test(part));
    this.file(`${this.name}/${module}.lean`, `${body.join('\n\n')}\n`);
  }

  /** The term for the text of a file in `data/`. */
  included(file: string): string {
    return `(include_str "../data/${file}")`;
  }

  /** Adds the library and the theorem. `words` say what the certificate shows. */
  finish({ definitions, statement, proof }: Theorem, words: string): void {
    const { name } = this;
    const copy = (part: string, to: string): void =>
      writing(to, () => cpSync(packagePath('lean', part), this.path(to), { recursive: true }));
    for (const part of ['Penult', 'lakefile.toml', 'lake-manifest.json']) copy(part, `library/${part}`);
    copy('lean-toolchain', 'lean-toolchain');
    const theorem = `${[
      moduleHead([`import ${name}.Evidence`]),
      '/-! Every word of this statement is defined here, or in library/Penult: Definitions, Questions or Sweep/Definitions. -/',
      // Lean's limits on a list literal are lower than a search's.
      ...(statement.length + definitions.join().length > 1000 ? [UNLIMITED] : []),
      `namespace ${name}\nopen Penult`,
      ...definitions,
      `theorem claim :\n    ${statement} :=\n  ${proof}`,
      '#print axioms claim',
      `end ${name}`,
    ].join('\n\n')}\n`;
    this.file('Theorem.lean', theorem);
    this.file(`${name}.lean`, theorem);
    this.file('README.md', readme(name, words, this.compiled));
    this.file('data/.gitattributes', ATTRIBUTES);
    this.file('lake-manifest.json', manifest(name));
    this.file('lakefile.toml', lakefile(name));
  }
}

/** Lake needs the folder `data`, which git would drop if it were empty. */
const ATTRIBUTES =
  '# Git must not change line endings here: Lean reads these files byte for byte.\n* -text\n';

/** Lake does not see what `include_str` reads, so the folder of data is named as an input. */
const lakefile = (name: string): string => `name = "${name}"
defaultTargets = ["Theorem"]

[leanOptions]
autoImplicit = false

[[input_dir]]
name = "data"
path = "data"

[[require]]
name = "penult"
path = "library"

[[lean_lib]]
name = "${name}"
needs = ["data"]

[[lean_lib]]
name = "Theorem"
`;

/** Without this, a project that requires this one gets a warning. */
const manifest = (name: string): string =>
  writeJson({
    version: '1.2.0',
    name,
    packagesDir: '.lake/packages',
    packages: [
      { type: 'path', name: 'penult', dir: 'library', inherited: false, configFile: 'lakefile.toml' },
    ],
  });

const COMPILED = `Each axiom
with \`_native\` in its name is added by Lean for one check that it ran as compiled code and not in its kernel: that a
formula in \`data/\` is the proved encoding, that its verified LRAT checker accepts a proof, that a rule gives the sets or
inequalities that were encoded, or that a sweep, a table or a board passes its test. Those trust Lean's compiler and runtime.`;

const readme = (name: string, words: string, compiled: boolean): string => `# ${name}

Written by Penult, from a certificate that shows:

${words.replace(/^/gm, '    ')}

\`lake build\` proves \`${name}.claim\`, offline, with Lean 4.33 and no other package. Mathlib is not used.
\`LEAN_NUM_THREADS=1 lake build\` checks one proof at a time, which needs the least memory.

## What to read

\`Theorem.lean\` states the claim in the words of \`Definitions.lean\` and \`Questions.lean\`, in \`library/Penult\`, and
for a formula, of \`Sweep/Definitions.lean\`. Lean checks everything else, so neither Penult nor a solver is trusted.
To use the claim beside another, require this folder and import \`${name}\`, a copy of \`Theorem.lean\` under a name of its own.

## What is trusted

The build prints the axioms. \`propext\`, \`Classical.choice\` and \`Quot.sound\` are Lean's standard three. ${compiled ? COMPILED : 'There are no\nothers: the kernel runs every check, and no compiled code is trusted.'}
`;
