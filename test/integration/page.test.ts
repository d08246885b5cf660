import { execSync } from 'node:child_process';
import { cpSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type Browser, chromium, type Locator } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { boardPicture, type PageBoard, writeHtml, writePng, writeSvg } from '../../src/io/index.js';
import { MAIN, penult, scratch } from '../cli.js';
import { definition } from '../definition.js';
import { AWKWARD, samplePenults, TAK7 } from '../io/samples.js';
import { onPath } from '../programs.js';

let browser: Browser;
beforeAll(async () => {
  const quiet = ['gpu', 'quic', 'background-networking', 'component-update', 'sync'].map(
    (name) => `--disable-${name}`,
  );
  browser = await chromium.launch({ executablePath: onPath('chromium'), args: quiet });
});
afterAll(() => browser?.close());

/** Opens a file, and fails the test if it logs an error or asks for any other file. */
async function open(folder: string, name: string, { width = 1200, hasTouch = false } = {}) {
  const page = await browser.newPage({ viewport: { width, height: 800 }, offline: true, hasTouch });
  const url = pathToFileURL(join(folder, name)).href;
  const faults: string[] = [];
  page.on('console', (message) => faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => request.url() !== url && faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

const pageOf = (gallery: PageBoard[]) => scratch({ 'a.html': writeHtml({ title: 'Boards', gallery }) });

const marks = (figure: Locator) =>
  figure.evaluate((element) =>
    ['move', 'reply', 'ending'].map((kind) =>
      [...element.querySelectorAll(`.overlay .${kind}`)].map((mark) => Number(mark.getAttribute('data-at'))),
    ),
  );

const middle = (shape: Locator) =>
  shape.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });

test('the Tab key visits every move of every game, and shows a reply and cells that end play', async () => {
  const boards = samplePenults();
  const page = await open(pageOf(boards as PageBoard[]), 'a.html');
  const maskOf = (cells: number[]) => cells.reduce((mask, cell) => mask | (1 << cell), 0);
  for (const [i, { game, board }] of boards.entries()) {
    const rules = definition(game, board.length, board[0].length);
    const moves = [...board.join('')].flatMap((mark, cell) =>
      (mark === 'X') === (game === 'dual-tic') ? cell : [],
    );
    for (const expected of moves) {
      await page.keyboard.press('Tab');
      const [[move], [reply], ending] = await marks(page.locator('figure').nth(i));
      expect(move).toBe(expected);
      expect(moves.filter((cell) => cell !== move)).toContain(reply);
      const after = (rules.full ^ maskOf(moves)) | maskOf([move, reply]);
      expect(maskOf(ending) & ~after).toBe(0);
      expect(rules.terminal(ending.length > 0 ? maskOf(ending) : after)).toBe(true);
    }
  }
  expect(await page.locator('.move').count()).toBe(1);
});

test.each(['tak', 'tak-hex'] as const)(
  'in %s, pointing at a cell marks that cell until the pointer leaves',
  async (game) => {
    const page = await open(pageOf([{ game, board: ['...', '.X.', '...'] }]), 'a.html');
    const cell = page.getByLabel('Move at [2, 1]');
    await cell.hover();
    expect(await page.locator('output').textContent()).toMatch(
      /^After \[2,\s1\], the reply \[0,\s[12]\] makes a road from top to bottom\.$/,
    );
    const [disc, target] = await Promise.all([page.locator('.move'), cell].map(middle));
    expect(Math.hypot(disc[0] - target[0], disc[1] - target[1])).toBeLessThan(1);
    await page.getByLabel('Move at [0, 0]').hover();
    expect(await page.locator('output').textContent()).toContain('no reply ends play');
    await page.mouse.move(0, 0);
    expect(await page.locator('.overlay *').count()).toBe(0);
  },
);

test("run's page has a table, a plot and a gallery, fits a phone, and keeps a title as text", async () => {
  const cases = [0, 3, 6].map((tokens, i) => ({
    label: String(i + 2),
    question: { command: 'min', game: 'tak', size: [i + 2, i + 2] },
    expected: { tokens },
  }));
  const instance = {
    format: 'penult-instance',
    version: 1,
    title: AWKWARD,
    claim: AWKWARD,
    source: 'a test',
    cases,
  };
  const cwd = scratch({ 'mine.json': JSON.stringify(instance) });
  expect(penult('run mine.json --threads 1 --out a.html', { cwd }).exit).toBe(0);
  const page = await open(cwd, 'a.html', { width: 360, hasTouch: true });
  expect([await page.title(), await page.locator('td').first().textContent()]).toEqual([AWKWARD, AWKWARD]);
  expect(await page.locator('img').count()).toBe(0);
  expect(await page.locator('.plot').textContent()).toContain('L(n), proof checked');
  expect(await page.locator('.gallery figure').count()).toBe(3);
  expect(await page.locator('html').evaluate((root) => root.scrollWidth)).toBeLessThanOrEqual(360);
  await page.locator('[data-move]').first().tap();
  expect(await page.locator('output').first().textContent()).toContain('makes a road');
});

test('a browser reads the SVG, whose text stays inside it, and the PNG', async () => {
  const picture = boardPicture('tak', TAK7, { caption: AWKWARD, replies: true });
  const folder = scratch({ 'a.svg': writeSvg(picture), 'a.png': await writePng(picture) });
  const svg = await open(folder, 'a.svg');
  expect([await svg.title(), await svg.locator('circle').count()]).toEqual([
    expect.stringContaining(AWKWARD),
    21,
  ]);
  const inside = await svg
    .locator('svg')
    .evaluate((root: SVGSVGElement) =>
      [...root.querySelectorAll('text')]
        .map((text) => text.getBBox())
        .every(({ x, width }) => x > 0 && x + width < root.viewBox.baseVal.width),
    );
  expect(inside).toBe(true);
  const png = await open(folder, 'a.png');
  expect(await png.locator('img').evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(
    7 * 128,
  );
});

test("a Hex template shows Red's reply to the cell that is pointed at or tabbed to", async () => {
  const cwd = scratch({ 'bridge.txt': '_ A\n . .' });
  expect(penult('hex bridge.txt --replies --out a.html', { cwd }).exit).toBe(0);
  const page = await open(cwd, 'a.html');
  const stones = () =>
    page
      .locator('.hotspot circle:visible')
      .evaluateAll((all) => all.map((stone) => stone.getAttribute('cx')));
  expect(await stones()).toEqual([]);
  await page.keyboard.press('Tab');
  expect(await stones()).toEqual(['20', '60']);
  await page.locator('.hotspot > polygon').last().hover();
  expect(await stones()).toEqual(['60', '20']);
});

test.each([
  ['tak cylinder:3x4', /makes a road from top to bottom/],
  ['tic 2x2x3', /fills a winning set/],
  ['triangles.json edges:complete:5', /^After \w+-\w+, the reply \w+-\w+ fills/],
])('the page of min %s answers a move', async (words, answer) => {
  const cwd = scratch({ 'triangles.json': '{"subgraphs": ["cycle:3"]}' });
  expect(penult(`min ${words} --out a.html`, { cwd }).exit).toBe(0);
  const page = await open(cwd, 'a.html');
  await page.locator('[data-move]').first().focus();
  expect(await page.locator('output').innerText()).toMatch(answer);
  const [disc, cell] = await Promise.all(
    [page.locator('.overlay .move'), page.locator('[data-move]').first()].map(middle),
  );
  expect(Math.hypot(disc[0] - cell[0], disc[1] - cell[1])).toBeLessThan(2);
});

test("the referee's page gives each claim its board, its basis, a link and a command that works", async () => {
  const cwd = scratch();
  cpSync('test/fixtures/v1/certificates', join(cwd, 'proofs'), { recursive: true });
  renameSync(join(cwd, 'proofs/min-tak-4'), join(cwd, "proofs/it's #4 <b>"));
  writeFileSync(join(cwd, 'proofs/window-sat/certificate.json'), '{}');
  expect(penult('check proofs --out site/index.html', { cwd }).exit).toBe(1);
  const page = await open(cwd, 'site/index.html', { width: 400 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(400);
  const sections = await page.locator('section').all();
  expect(sections).toHaveLength(readdirSync(join(cwd, 'proofs')).length);
  for (const section of sections) {
    const [heading, text] = [await section.locator('h2').innerText(), await section.innerText()];
    const isValid = !heading.endsWith('window-sat');
    expect([await section.locator('svg').count(), /Basis: /.test(text)]).toEqual([Number(isValid), isValid]);
    const link = await section
      .locator('a')
      .first()
      .evaluate((anchor) => anchor.href);
    expect(fileURLToPath(link)).toBe(join(cwd, 'site', heading, '/'));
  }
  const tak = page.locator('section', { hasText: "it's #4 <b>" });
  expect(await tak.innerText()).toMatch(
    /fewest tokens are 6.*1 board that the rules accept; a checked LRAT proof/s,
  );
  const command = (await tak.locator('code').innerText()).replace('penult', () => `node ${MAIN}`);
  expect(execSync(command, { cwd: join(cwd, 'site'), encoding: 'utf8' })).toMatch(/^Valid.*are 6/);
});
