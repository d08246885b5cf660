const STRATEGY = `The one witness in \`certificate.json\` is the strategy. Its \`opening\` is the first player's move as
\`[row, column]\` from 0 at the top left, or null if the second player wins.`;

const ENDING = 'From then on, the winner ends play whenever one move does that.';

const TABLE = `\`positions\`, or to an image of one under a symmetry of the board that keeps
the rules. Each is a board with \`/\` between its rows, and \`#\` where there is no cell.`;

const TRUSTED = `Trusted: Penult's rules and the checker (\`src/trusted/impartial/table.ts\`). No solver, encoding or search is.`;

/** For a certificate's README, by the kind of strategy. */
export const NOTES = {
  none: 'No strategy has been found yet.',

  mirror: `${STRATEGY} ${ENDING}
Otherwise the winner plays the image, under \`mirror\`, of the opponent's move.

The formula says that this answer can be unsafe, that is, can let the opponent end play. \`filled_R_C\` is a symmetric
position (one variable for each pair of cells) and \`move_R_C\` is the opponent's safe move. In a road game,
\`near_SIDE_R_C\` is a set that holds the side and the neighbours of its own tokens after that move. Beside the proof, the
checker sees that the mirror is its own inverse and fixes no empty cell, and that the position after the opening is
symmetric and neither terminal nor an ult.

Trusted: Penult's rules, the encoder (\`encodings/mirror.ts\` and \`encodings/mirror-roads.ts\`, which open with the
argument) and the checker. The solver is not.`,

  table: `${STRATEGY} ${ENDING}
Otherwise the winner moves to one of ${TABLE}

To check it with a program of your own, see that the position after the opening is terminal or in the table, that no
position of the table has a move that ends play or stays in the table, and that each move from one has a reply that ends
play or is in the table.

${TRUSTED}`,

  misere: `Whoever ends play loses. ${STRATEGY}
From then on, the winner moves to one of ${TABLE}

To check it with a program of your own, see that the position after the opening is in the table, that play has not ended in
any position of the table, and that each move from one either ends play or has a reply in the table.

${TRUSTED}`,
};
