// The replies of a penult as labels, one to a cell, since arrows would cross. If b answers a then a answers b, so
// the replies form a graph, and a graph with no isolated vertex is covered by disjoint stars. The centre of the kth star
// is labelled k′ and its leaves k.

/** From a reply to each cell, or -1, to a label for each cell that has one. */
export function replyLabels(replies: readonly number[]): Map<number, string> {
  const centreOf = new Int32Array(replies.length).fill(-1);
  const leaves = new Int32Array(replies.length);
  const join = (leaf: number, centre: number): void => {
    centreOf[leaf] = centre;
    centreOf[centre] = centre;
    leaves[centre]++;
  };
  replies.forEach((reply, move) => {
    if (reply < 0 || centreOf[move] >= 0) return;
    const old = centreOf[reply];
    // A leaf that becomes a centre takes its old centre along, if that would be left alone.
    if (old >= 0 && old !== reply && --leaves[old] === 0) join(old, reply);
    join(move, reply);
  });
  const numbers = new Map<number, number>();
  const labels = new Map<number, string>();
  centreOf.forEach((centre, cell) => {
    if (centre < 0) return;
    if (!numbers.has(centre)) numbers.set(centre, numbers.size + 1);
    labels.set(cell, `${numbers.get(centre)}${cell === centre ? '′' : ''}`);
  });
  return labels;
}
