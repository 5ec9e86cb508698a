import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from '../support/process.js';

const FOLDER = mkdtempSync(join(tmpdir(), 'goat-test-'));
afterAll(() => rmSync(FOLDER, { recursive: true }));

let modules = 0;
function moduleOf(source) {
  const path = join(FOLDER, `bot-${modules++}.mjs`);
  writeFileSync(path, source);
  return path;
}

async function arena(...args) {
  // A server's settings are none of the arena's business, even wrong ones.
  const { exited, output } = run(['arena', ...args], { PORT: 'x' });
  return { code: await exited, lines: output().trimEnd().split('\n') };
}

it("prints a table for the manual's own bot", async () => {
  const [, source] = /```js\n(.*?)```/s.exec(readFileSync('docs/bots.md', 'utf8'));
  const { code, lines } = await arena(moduleOf(source), 'easy', '--games', '4');
  expect(code).toBe(0);
  expect(lines).toEqual([
    '4 games: 2 deals, each played from every seat.',
    expect.stringMatching(/^player +wins +95% interval +mean score +mean move +slowest move$/),
    expect.stringMatching(/\.mjs +[\d.]+% +[\d.]+% to [\d.]+% +-?[\d.]+ +[\d.]+ ms +[\d.]+ ms$/),
    expect.stringMatching(/^easy /),
  ]);
});

it('plays the same games for the same seed and table options', async () => {
  const scores = async (options) => {
    const args = `hard easy random --games 3 --iterations 40 --json ${options}`;
    const { lines } = await arena(...args.split(' '));
    return JSON.parse(lines.join('')).standings.map(({ meanScore }) => meanScore);
  };
  const [first, again, otherSeed, otherRules] = await Promise.all(
    ['--seed 5', '--seed 5', '--seed 6', '--seed 5 --claim at-least --final-round'].map(scores),
  );
  expect(again).toEqual(first);
  expect(otherSeed).not.toEqual(first);
  expect(otherRules).not.toEqual(first);
});

it.each([
  [['hard'], /Name 2 to 5 players/],
  [['easy', 'harder'], /harder is neither a file nor one of random, easy, medium, hard/],
  [['easy', 'easy', '--games', '0'], /--games.*whole number from 1/],
])('answers %j with one line', async (args, line) => {
  expect(await arena(...args)).toEqual({ code: 1, lines: [expect.stringMatching(line)] });
});

it.each([
  ['export default (', /could not be loaded: /],
  ['export const bot = 1', /must export a function/],
  ['export default () => { throw new Error("Oops\\nmore") }', /On turn 1, .* threw: Oops$/],
  ['export default async () => ({ play: "R1" })', /did not return a move like/],
  ['export default () => ({ play: [], take: [] })', /made an illegal move: Play at least one/],
])('answers the module `%s` with one line', async (source, line) => {
  const answer = await arena(moduleOf(source), 'easy');
  expect(answer).toEqual({ code: 1, lines: [expect.stringMatching(line)] });
});
