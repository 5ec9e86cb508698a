import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { ok, outcome } from '../support/api.js';
import { playTurns, signUp, signUpMany, startGame } from '../support/play.js';
import { run } from '../support/process.js';
import { useSite } from '../support/site.js';

const site = useSite();
let ada, record;

beforeAll(async () => {
  const table = await startGame(await signUpMany(site, 3));
  await playTurns(table);
  ada = table.creator;
  record = { ...(await ok(ada.get(`${table.path}/record`))), players: ['ada', '山田', 'Zoë <3'] };
});

const exported = async (body) => {
  const { id } = await ok(ada.post('/v1/records', body, { 'Content-Type': 'application/json' }));
  return ok(ada.get(`/v1/games/${id}/record`));
};

function asPeopleSaveIt() {
  const reversed = Object.fromEntries(
    Object.entries({ ...record, players: [' ada', '山田 ', 'Zoe\u0308 <3'] }).reverse(),
  );
  const text = JSON.stringify(reversed, null, 4)
    .replace(/"([RGB])([1-5])"/g, (_, color, number) => `" ${color.toLowerCase()} ${number}"`)
    .replace(/"(red|blue|green|goat-n-goat\/1|more-than|player)"(?!:)/g, (word) =>
      word.toUpperCase(),
    );
  return `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`;
}

test('an import is finished, marked, private to me, and tied to no account', async () => {
  const namesake = await signUp(site, 'ada');
  const game = await ok(ada.post('/v1/records', record));
  expect(game).toMatchObject({
    status: 'finished',
    origin: 'import',
    visibility: 'private',
    you: null,
  });
  expect(game.players).toMatchObject(
    record.players.map((name, seat) => ({ seat, id: null, name, isBot: false })),
  );
  expect((await ok(ada.get('/v1/games?status=finished'))).items[0].id).toBe(game.id);
  expect(await outcome(namesake.get(`/v1/games/${game.id}`))).toBe('404 not-found');
  expect(await outcome(namesake.post(`/v1/games/${game.id}/join`))).toBe('404 not-found');
  expect((await ok(namesake.get('/v1/games?player=ada'))).items).toEqual([]);
});

test('a record as people save it, or with only the required fields, imports like a clean one', async () => {
  expect(await exported(asPeopleSaveIt())).toEqual(record);
  const { format, players, shuffles } = record;
  const moves = record.moves.map(({ play, claim, take, discard }) => ({
    play,
    take,
    ...(claim && { claim }),
    ...(discard.length && { discard }),
  }));
  expect(await exported({ format, players, shuffles, moves })).toEqual(record);
});

const withMove = (n, change) => ({
  moves: record.moves.with(n - 1, { ...record.moves[n - 1], ...change }),
});
const leaver = (seat, afterTurn) => ({ leavers: [{ seat, afterTurn, reason: 'resigned' }] });
const notInFirstHand = () =>
  ['R5', 'B5', 'G5', 'R4'].find((card) => !record.shuffles[0].slice(0, 3).includes(card));

test.each([
  [() => withMove(1, { play: [notInFirstHand()] }), /^move 1: [RBG][45] is not in ada's hand/],
  [() => withMove(17, { take: [] }), /^move 17: 山田 may not do that\. .*take/i],
  [() => withMove(5, { turn: 6 }), /^move 5: it says that it is turn 6/],
  [
    () => ({ shuffles: [record.shuffles[0].with(record.shuffles[0].indexOf('G5'), 'R1')] }),
    /^the deck has 11 R1; it should have 10/,
  ],
  [() => ({ shuffles: [record.shuffles[0]] }), /^move \d+: the second deck is missing/],
  [
    () => ({ shuffles: [record.shuffles[0], [...record.shuffles[1], 'B5']] }),
    /the second deck has \d B5; it should have \d/,
  ],
  [
    () => ({ scores: record.scores.with(1, 99) }),
    /^seat 1: the scores say 99, the moves give -?\d+/,
  ],
  [() => ({ moves: record.moves.slice(0, 10) }), /stop after 10 turns, but the game is not over/],
  [() => ({ moves: [...record.moves, record.moves[0]] }), /the game ended before it/],
  [() => leaver(4, 5), /^leaver 1: there is no seat 4/],
  [() => ({ moves: [], ...leaver(1, 0) }), /aborted/],
  [() => ({ format: 'goat-n-goat/3', jokers: [] }), /a later format, goat-n-goat\/3/],
  [() => withMove(3, { take: ['X9'] }), /^move 3: take holds "X9"/],
  [() => ({ moves: [[]] }), /^moves holds \[\]/],
  [() => ({ shuffles: ['R1'] }), /^shuffles holds "R1"/],
  [() => ({ players: ['ada', 'bo', '\u001b[2J'] }), /^players must hold names/],
])(
  'wrong record %# is refused with its place and cause, and nothing is stored',
  async (spoil, detail) => {
    const count = () =>
      site.sql('SELECT (SELECT count(*) FROM games) AS games, count(*) FROM events');
    const before = await count();
    expect((await ada.post('/v1/records', { ...record, ...spoil() })).body.detail).toMatch(detail);
    expect(await count()).toEqual(before);
  },
);

test('all my games come one record a line, and each fits the published schema', async () => {
  const fits = new Ajv2020().compile(await ok(site.api.get('/record.schema.json')));
  const response = await fetch(`${site.api.url}/v1/me/records`, {
    headers: { authorization: `Bearer ${ada.token}` },
  });
  const records = (await response.text())
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(records).toHaveLength((await ok(ada.get('/v1/games?status=finished'))).items.length);
  expect(records.filter((each) => !fits(each))).toEqual([]);
  expect([fits({ ...record, jokers: 1 }), fits({ ...record, shuffles: [['R6']] })]).toEqual([
    false,
    false,
  ]);
});

test('the replay command tells the story with no database, or says what is wrong', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'goat-record-'));
  const tell = async (name, text?) => {
    if (text) await writeFile(join(folder, name), text);
    const command = run(['replay', join(folder, name)], { DATABASE_URL: 'not even a URL' });
    return [await command.exited, command.output().trimEnd().split('\n')];
  };
  const [good, wrong, missing] = await Promise.all([
    tell('good', asPeopleSaveIt()),
    tell('wrong', JSON.stringify({ ...record, moves: [] })),
    tell('missing'),
  ]);
  await rm(folder, { recursive: true });

  expect([good[0], good[1].length]).toEqual([0, record.moves.length + 1]);
  expect(good[1][2]).toMatch(/^ {2}2\. 山田 plays/);
  expect(wrong).toEqual([1, [expect.stringContaining('the game is not over')]]);
  expect(missing).toEqual([1, [expect.stringContaining('Cannot read the record')]]);
});
