// Branch and bound, asked for anything better than the best board. It finds boards, and in the end refutes the rest.

import type { Engine } from '../record/engine.js';
import { Refuter } from '../record/refuter.js';

export const engine: Engine = (search) => new Refuter('ilp', search).settle();
