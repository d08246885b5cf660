// The walls between folders. An import that no line allows is an error, so a new folder can import nothing until it
// is placed here. docs/architecture.md gives the reasons.

const SUBJECTS = 'penults|windows|impartial|rooks|hex|lean';
const PACKAGES = '^node_modules/';

const trusted = (folders) => `^src/trusted/(${folders})/`;
/** What the encodings offer to code that knows no game. */
const GAMELESS = '^encodings/(formula|automata)/';
const belowSubjects = ['^src/(solve|io|trusted)/', '^encodings/', PACKAGES];

/** From each pattern of paths, the patterns that it may import. `$1` is the first group of the former. */
const MAY_IMPORT = [
  ['^encodings/', ['^encodings/']],

  [
    trusted('base'),
    [trusted('base'), '^node_modules/(zod|piscina|jsonc-parser|encoding-sniffer)/', '^package.json$'],
  ],
  [trusted('boards'), [trusted('base|boards'), '^node_modules/zod/']],
  [trusted('placement|windows|impartial'), [trusted('boards')]],
  [trusted('proofs'), [trusted('base|proofs'), GAMELESS]],
  [trusted('certificate'), [trusted('base|proofs|certificate'), GAMELESS, '^node_modules/zod/']],
  [trusted('placement|rooks|hex'), [trusted('base|certificate|$1'), '^node_modules/zod/']],
  [trusted('windows|impartial'), [trusted('base|certificate|placement|$1'), '^node_modules/zod/']],
  [trusted('strips|counts'), [trusted('base|boards|proofs|certificate|placement|$1'), '^node_modules/zod/']],
  [trusted('strips'), [GAMELESS, '^encodings/model[.]ts$']],
  // The rules and the encodings check each other, so they meet only where a claim is checked.
  ['^src/trusted/[^/]+/claim[.]ts$', ['^encodings/']],
  ['^src/trusted/[^/]+[.]ts$', ['^src/trusted/']],

  ['^src/solve/', ['^src/(solve|io)/', trusted('base|proofs|certificate'), GAMELESS, PACKAGES]],
  ['^src/solve/ledger/', ['^src/trusted/stored[.]ts$']],
  ['^src/io/', ['^src/(io|trusted)/', PACKAGES]],
  [`^src/(${SUBJECTS})/`, ['^src/$1/', `^src/(${SUBJECTS})/index[.]ts$`, ...belowSubjects]],
  ['^src/instances/', [`^src/(instances|${SUBJECTS})/`, ...belowSubjects]],
  ['^src/(cli/|index[.]ts$)', [`^src/(instances|${SUBJECTS})/`, ...belowSubjects]],
  ['^src/cli/', ['^src/cli/']],
];

module.exports = {
  allowed: [
    ...MAY_IMPORT.map(([from, to]) => ({ from: { path: from }, to: { path: to } })),
    { from: { path: '^src/' }, to: { dependencyTypes: ['core'] } },
  ],
  allowedSeverity: 'error',
  forbidden: [
    {
      name: 'no-cycle',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    // In these folders not even types may go round in a circle.
    {
      name: 'no-cycle-of-types',
      severity: 'error',
      from: { path: '^src/(cli|instances|solve/ledger)/' },
      to: { circular: true },
    },
    // To the next rule a folder includes its subfolders, so it cannot see a cycle between the two.
    {
      name: 'no-import-from-above',
      severity: 'error',
      from: { path: '^(.+)/[^/]+/[^/]+$' },
      to: { path: '^$1/[^/]+$' },
    },
    { name: 'no-folder-cycle', severity: 'error', scope: 'folder', from: {}, to: { circular: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
