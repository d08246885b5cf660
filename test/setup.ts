import fc from 'fast-check';

// Every run tries the same cases. `npm run fuzz` tries more of them, and FUZZ_SEED picks others.
fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 2408),
  numRuns: 100 * Number(process.env.FUZZ_SCALE ?? 1),
});
