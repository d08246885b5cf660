// The formulas for eight rows, whose counts need 16 GB of memory.

import type { Benchmark } from './measure.js';
import { checkFormulas } from './recorded-formulas.js';

export const benchmark: Benchmark = () => checkFormulas(8, 8);
