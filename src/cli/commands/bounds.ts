import type { Command } from 'commander';
import { type BoundsResult, boundsQuestion, takBounds } from '../../penults/construct/bounds.js';
import { TAK_GAMES, type TakGame } from '../../penults/construct/question.js';
import type { BoardSize } from '../../trusted/boards/size.js';
import { gameTitle } from '../../trusted/placement/rules.js';
import { defineAction } from '../common/define.js';
import { readGame } from '../common/inputs.js';
import { answerRange } from '../common/range.js';
import type { Report } from '../common/report.js';
import { sidesOf } from '../common/sizes.js';

export function define(command: Command): void {
  command
    .argument('<game>', TAK_GAMES.join(', '))
    .argument('<size>', 'a side, rows x columns, or a range such as 2..20');
  const examples = [
    'bounds tak 20',
    'bounds tak-hex 4..12x4..12 --layout matrix',
    'bounds tak 2..30 --out bounds.csv',
  ];
  defineAction(
    command,
    { options: ['layout'], formats: ['csv', 'tex', 'html', 'b-file'], examples },
    async (run) => {
      const game = await readGame(run, run.args[0]);
      const ask = (size: BoardSize) => boundsQuestion({ game, size });
      await answerRange(run, run.args[1], { ask, solve: takBounds, report: reportOf });
    },
  );
}

export function reportOf(result: BoundsResult<TakGame>): Report {
  const { question, lower, upper, lowerSource, upperSource } = result;
  const answer = lower === upper ? lower : `at least ${lower} and at most ${upper}`;
  const lowerFrom = lowerSource.proofChecked === false ? `${lowerSource.kind}, unchecked` : lowerSource.kind;
  return {
    json: result,
    text: [
      `Among the ${question.size.join('x')} penults of ${gameTitle(question.game)}, the fewest tokens are ${answer}.`,
      `  At least ${lower}, by ${lowerSource.reason}.`,
      `  At most ${upper}, by ${upperSource.reason}.`,
      'Not certified: this run checked no proof.',
    ].join('\n'),
    rows: [{ lower, upper, 'upper from': upperSource.kind, 'lower from': lowerFrom }],
    standing: lower === upper ? 'uncertified' : 'open',
    entry: lower === upper ? `${lower}` : `${lower}..${upper}`,
    term: { n: sidesOf(question.size)[0] ?? 1, value: lower === upper ? String(lower) : null },
  };
}
