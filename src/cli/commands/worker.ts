import type { Command } from 'commander';
import { runWorker } from '../../penults/commands/worker.js';
import { InputError } from '../../trusted/base/errors.js';
import { plural } from '../../trusted/base/text.js';
import { defineAction } from '../common/define.js';
import { OPTIONS, parseTime } from '../common/options.js';

export function define(command: Command): void {
  command
    .option('--queue <url>', 'redis://host:port, or rediss:// for TLS (or set PENULT_QUEUE)')
    .addOption(OPTIONS.proofs())
    .option('--solver <name>', 'cadical-wasm, logic-solver or a DIMACS solver on PATH')
    .option('--idle-exit <time>', 'end after this long with nothing to solve, such as 10m', parseTime);
  const examples = [
    'worker --queue redis://head:6379',
    'worker --queue redis://head:6379 --proofs /scratch/proofs --solver cadical --idle-exit 10m',
  ];
  defineAction<{ idleExit?: number }>(command, { options: ['threads'], examples }, async (run) => {
    const { queue = process.env.PENULT_QUEUE } = run.flags;
    if (!queue) throw new InputError('a worker needs --queue redis://host:port, or PENULT_QUEUE');
    const result = await runWorker({ ...run.options, queue });
    const failures = result.failed > 0 ? `, and failed on ${result.failed}` : '';
    const ending = result.status === 'idle' ? 'Nothing more to solve' : 'Stopped';
    run.emit({
      json: result,
      text: `${ending}. This worker answered ${plural(result.cubes, 'cube')}${failures}.`,
    });
  });
}
