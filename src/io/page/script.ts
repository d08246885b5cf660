// What runs in the page. It reads only `data-play` (see Play in board.ts), and writes only text and SVG shapes.

export const SCRIPT = `
function roadOn({ neighbours, roads }, filled) {
  for (const { from, to, words } of roads) {
    const before = new Map(from.filter((cell) => filled[cell]).map((cell) => [cell, -1]));
    const goal = new Set(to);
    for (const [cell] of before) {
      if (goal.has(cell)) {
        const cells = [];
        for (let at = cell; at >= 0; at = before.get(at)) cells.unshift(at);
        return { cells, words };
      }
      for (const next of neighbours[cell]) if (filled[next] && !before.has(next)) before.set(next, cell);
    }
  }
}

function endingOn(play, filled) {
  const cells = play.sets?.find((set) => set.every((cell) => filled[cell]));
  const found = play.roads ? roadOn(play, filled) : cells && { cells, words: play.removal ? 'empties a line' : 'fills a winning set' };
  return found ?? { cells: [], words: 'is the last move' };
}

for (const figure of document.querySelectorAll('figure[data-play]')) {
  const play = JSON.parse(figure.dataset.play);
  const [overlay, status] = [figure.querySelector('.overlay'), figure.querySelector('output')];
  const invitation = status.textContent;
  const name = (cell) => play.names[cell].replace(', ', ',\\u00a0');
  const centre = (cell) => play.centres[cell];
  const add = (tag, attributes) => {
    const shape = overlay.appendChild(document.createElementNS(overlay.namespaceURI, tag));
    for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, value);
  };
  const disc = (cell, kind, r) => add('circle', { class: kind, cx: centre(cell)[0], cy: centre(cell)[1], r, 'data-at': cell });
  const show = (target) => {
    overlay.replaceChildren();
    status.textContent = invitation;
    if (!figure.contains(target) || !target.dataset.move) return;
    const [move, reply] = [Number(target.dataset.move), Number(target.dataset.reply)];
    status.textContent = 'After ' + name(move) + ', no reply ends play.';
    if (reply >= 0) {
      const filled = [...play.filled].map((mark, cell) => mark === '1' || cell === move || cell === reply);
      const { cells, words } = endingOn(play, filled);
      if (play.hasLine) add('polyline', { class: 'road', points: cells.map(centre).join(' ') });
      for (const cell of cells) disc(cell, 'ending', 6);
      disc(reply, 'reply', 12.5);
      status.textContent = 'After ' + name(move) + ', the reply ' + name(reply) + ' ' + words + '.';
    }
    disc(move, 'move', 14.4);
  };
  figure.addEventListener('pointerover', (event) => show(event.target.dataset.move ? event.target : document.activeElement));
  figure.addEventListener('pointerleave', () => show(document.activeElement));
  figure.addEventListener('focusin', (event) => show(event.target));
  figure.addEventListener('focusout', () => show(null));
}
`;
