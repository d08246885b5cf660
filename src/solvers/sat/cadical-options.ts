/** For the WebAssembly and the native CaDiCaL alike. docs/search.md gives the reason for each. */
export const CADICAL_OPTIONS = {
  // New variables would need proof steps that not every LRAT checker reads.
  factor: 0,
  stabilize: 0,
  chrono: 0,
} as const;
