import { AuditService } from '../../src/hosting/audit.service.js';
import { PaceService } from '../../src/tournaments/rounds/pace.service.js';
import { RoundsService } from '../../src/tournaments/rounds/rounds.service.js';
import { ok, outcome } from '../support/api.js';
import { dump } from '../support/database.js';
import { finishJobs } from '../support/jobs.js';
import { PASSWORD, playTurns, signUpMany } from '../support/play.js';
import { useSite } from '../support/site.js';
import { DAY, later, pass, watchNotices } from '../support/time.js';
import { until } from '../support/until.js';
import { decide, organise, tableOf } from './support.js';

const site = useSite({ servers: 2 });
const namesIn = (game) => game.players.map(({ name }) => name).sort();

async function auditFaults() {
  const faults = [];
  await finishJobs(site, 'figures', 'rating');
  await site
    .app()
    .get(AuditService)
    .audit({ begin() {}, advance() {}, fault: (text) => faults.push(text) });
  return faults;
}

test('a league of 24 deals five rounds with no pair meeting twice, and ends in a final of the best', async () => {
  const [organiser, ...people] = await signUpMany(site, 25);
  const notices = await watchNotices(site);
  const league = await organise(organiser, people, { tableSize: 4, rounds: 5, final: true });
  expect(await league.read()).toMatchObject({
    status: 'open',
    entrants: 24,
    entry: null,
    longestSeconds: 2 * 42 * 3 * DAY,
  });
  expect(await league.start()).toMatchObject({ status: 'playing', round: 5 });
  const games = await league.games();
  const pairs = games.flatMap((game) =>
    namesIn(game).flatMap((one, at, all) => all.slice(0, at).map((other) => `${one} ${other}`)),
  );
  expect([games.length, new Set(pairs).size]).toEqual([30, 180]);
  expect(games[0].tournament).toEqual({ id: league.id, round: 1 });
  expect(await notices(games[0], people[0])).not.toContain('game-started');

  await decide(games, people);
  const [final] = await league.dealt(6, 1);
  const before = await league.standings();
  expect(namesIn(final)).toEqual(
    before
      .slice(0, 4)
      .map(({ user }) => user.name)
      .sort(),
  );
  const ofWinner = (standings) => standings.find(({ user }) => user.id === people[0].id);
  expect(ofWinner(before)).toMatchObject({ points: 5, games: 5 });
  await decide([final], people.toReversed());
  await league.reaches({ status: 'finished' });
  const after = await league.standings();
  expect(ofWinner(after)).toMatchObject({ rank: 4, points: 5, games: 6, finalPlace: 4 });
  expect(after.reduce((sum, { points }) => sum + points, 0)).toBeCloseTo(60);

  const { text, type } = await organiser.get(`${league.path}/standings.csv`);
  expect([type, text.trim().split('\r\n').length]).toEqual(['text/csv', 25]);

  await site.sql('DELETE FROM tournament_results WHERE game_id = $1', [final.id]);
  expect(await auditFaults()).toEqual([expect.stringContaining(`${final.id}: tournament_results`)]);
  await site
    .app()
    .get(AuditService)
    .rebuild({ begin() {}, advance() {}, fault() {} });
  expect([await auditFaults(), await league.standings()]).toEqual([[], after]);
});

test('a swiss round starts when the last ends, with a bye, and without those who have gone', async () => {
  const [organiser, ...people] = await signUpMany(site, 8);
  const swiss = await organise(organiser, people, { format: 'swiss', rounds: 3 });
  await swiss.start();
  await decide(await swiss.games(1), people);
  const second = await swiss.dealt(2, 3);
  const standings = await swiss.standings();
  const firstPoints = ({ id }) => standings.find(({ user }) => user.id === id).results[0].points;
  expect(
    second.filter(({ players }) => firstPoints(players[0]) !== firstPoints(players[1])),
  ).toEqual([]);
  expect(standings.filter(({ results }) => results.some(({ gameId }) => !gameId))).toHaveLength(2);

  const [withdrawn, suspended, deleted] = people;
  await ok(withdrawn.post(`${swiss.path}/withdraw`));
  await site.sql('UPDATE users SET suspended = true WHERE id = $1', [suspended.id]);
  await ok(deleted.delete('/v1/me', { password: PASSWORD }));
  await ok(organiser.post(`${swiss.path}/rounds/2/close`));
  await pass(site, 2 * DAY + 1);
  const third = await swiss.dealt(3, 2);
  expect(third.flatMap(namesIn).sort()).toEqual(
    people
      .slice(3)
      .map(({ name }) => name)
      .sort(),
  );
  expect(
    (await swiss.standings())
      .filter((each) => each.withdrawn)
      .map(({ user }) => user.id)
      .sort(),
  ).toEqual([withdrawn.id, null, null]);
  expect(await dump(site.databaseUrl)).not.toMatch(new RegExp(`${deleted.name}\\b`));
});

test('a league that is played round by round leaves a dropout out of the tables that were planned', async () => {
  const [organiser, ...people] = await signUpMany(site, 5);
  const league = await organise(organiser, people, { rounds: 2, allAtOnce: false });
  await league.start();
  expect(await league.games()).toHaveLength(2);
  await ok(people[3].post(`${league.path}/withdraw`, { resign: true }));
  await decide(await league.games(1), people);
  expect((await league.dealt(2, 1)).flatMap(namesIn)).not.toContain(people[3].name);
  expect(
    (await league.standings()).flatMap(({ results }) => results).filter(({ gameId }) => !gameId),
  ).toMatchObject([{ round: 2, points: 1 }]);
});

test('the organiser names the tables of a manual round, and a wrong one makes no game', async () => {
  const [organiser, stranger, ...people] = await signUpMany(site, 5);
  const [a, b, c] = people.map(({ name }) => name);
  const manual = await organise(organiser, people, { format: 'manual', rounds: 1 });
  const pairRound = (round, tables) => organiser.put(`${manual.path}/rounds/${round}`, { tables });
  expect(await outcome(pairRound(1, [[a, b]]))).toBe('409 tournament-not-started');
  await manual.start();
  for (const [tables, cause] of [
    [
      [
        [a, b],
        [c, a],
      ],
      `${a} twice`,
    ],
    [[[a, stranger.name]], `${stranger.name}, who has not entered`],
    [[[a, b, c]], 'table 1 has 3'],
    [[[]], 'lists of names'],
  ])
    expect((await pairRound(1, tables)).body.detail).toContain(cause);
  expect(await outcome(pairRound(2, [[a, b]]))).toBe('409 wrong-round');
  expect(await manual.games()).toEqual([]);
  await ok(pairRound(1, [[` ${a.toUpperCase()} `, people[1].id], [c]]));
  await decide(await manual.games(), people);
  await manual.reaches({ status: 'finished' });
  expect((await manual.standings()).map(({ user, points }) => [user.name, points])).toEqual([
    [a, 1],
    [c, 1],
    [b, 0],
  ]);
});

test('what cannot be done is refused by its cause', async () => {
  const [organiser, ada, bo, late, pest] = await signUpMany(site, 5);
  const league = await organise(organiser, [ada, pest], { rounds: 20 });
  const { path, invite } = league;
  const wish = { name: 'x', format: 'manual', tableSize: 2, rounds: 1 };
  for (const wrong of [
    { rounds: 51 },
    { rated: true },
    { startsAt: '2020-01-01T00:00:00Z' },
    { name: 'a\u202eb' },
  ])
    expect(
      (await organiser.post('/v1/tournaments', { ...wish, ...wrong })).body.errors[0].field,
    ).toBe(Object.keys(wrong)[0]);
  await ok(organiser.delete(`${path}/entrants/${pest.name}`));
  expect(await outcome(pest.post(`${path}/join`, { invite }))).toBe('403 not-admitted');
  expect(await outcome(organiser.post(`${path}/start`))).toBe('409 too-few-players');
  expect(await outcome(bo.post(`${path}/join`))).toBe('404 not-found');
  await ok(bo.post(`${path}/join`, { invite: ` ${invite.toUpperCase()}` }));
  expect(await outcome(ada.post(`${path}/start`))).toBe('403 not-the-organiser');
  expect(await outcome(organiser.post(`${path}/start`))).toBe('409 too-many-rounds');
  expect(await league.games()).toEqual([]);
  expect(await outcome(organiser.patch(path, { rounds: 21 }))).toBe('400 invalid-request');
  await ok(organiser.patch(path, { rounds: 2 }));
  const starts = await Promise.all(
    [0, 1].map((n) => outcome(organiser.on(n).post(`${path}/start`))),
  );
  expect(starts.sort()).toEqual(['200', '409 tournament-started']);
  expect(await outcome(late.post(`${path}/join`, { invite }))).toBe('409 tournament-started');
  expect([(await league.games()).length, (await league.standings()).length]).toEqual([2, 2]);
  await ok(organiser.post(`${path}/cancel`));
  await decide(await league.games(), [ada, bo]);
  await finishJobs(site, 'figures');
  expect(await league.read()).toMatchObject({ status: 'cancelled' });
});

test('a game is never called off: the bot plays for whoever misses or leaves, and the record says so', async () => {
  const [organiser, ...people] = await signUpMany(site, 4);
  const league = await organise(organiser, people, {
    tableSize: 3,
    visibility: 'public',
    turnSeconds: 60,
  });
  await league.start();
  const table = tableOf((await league.games())[0], people);
  await ok(table.seats[2].post(`${table.path}/resign`));
  await pass(site, 61);
  expect(await table.read()).toMatchObject({ status: 'playing', position: { turn: 2 } });
  for (let misses = 0; (await table.read()).status === 'playing'; misses++) await pass(site, 61);
  expect((await table.read()).result.map(({ place }) => place)).toEqual([2, 1, 3]);

  const record = await ok(organiser.get(`${table.path}/record`));
  expect(record).toMatchObject({ format: 'goat-n-goat/2', neverAborted: true });
  const imported = await ok(organiser.post('/v1/records', record));
  expect(await ok(organiser.get(`/v1/games/${imported.id}/record`))).toEqual(record);
  const branch = await ok(
    organiser.post(`${table.path}/branches`, { turns: 0, seats: ['me', 'easy', 'easy'] }),
  );
  expect(await ok(organiser.post(`/v1/games/${branch.id}/resign`))).toMatchObject({
    status: 'aborted',
    tournament: null,
  });
});

test('a game that ended with no turn played can be replayed and reviewed', async () => {
  const people = await signUpMany(site, 2);
  const league = await organise(people[0], people);
  await league.start();
  const games = await league.games();
  await decide(games, people);
  const path = `/v1/games/${games[0].id}`;
  expect((await ok(people[0].get(`${path}/replay`))).positions).toHaveLength(1);
  await ok(people[0].post(`${path}/review`));
  await until(async () => (await ok(people[0].get(`${path}/review`))).done);
});

test("a private tournament's games are watched by its entrants with no hand, are rated, and show to nobody else", async () => {
  const [organiser, stranger, ...people] = await signUpMany(site, 6);
  const league = await organise(organiser, people, { rated: true });
  await league.start();
  const table = tableOf((await league.games())[0], people);
  const other = people.find((person) => !table.seats.includes(person));
  for (const watcher of [organiser, other]) {
    const { you, position } = await ok(watcher.get(table.path));
    expect([you, position.deck, position.seats.map(({ hand }) => hand)]).toEqual([
      null,
      null,
      [null, null],
    ]);
    expect((await watcher.get(`${table.path}/chat`)).status).toBe(404);
  }
  await playTurns(table);
  await finishJobs(site, 'rating');
  const history = `/v1/users/${table.seats[0].id}/rating/history`;
  expect((await ok(table.seats[1].get(history))).items).toMatchObject([
    { gameId: table.id, provisional: true },
  ]);
  for (const outsider of [stranger, site.api]) {
    for (const path of [
      table.path,
      league.path,
      ...['games', 'standings', 'standings.csv'].map((part) => `${league.path}/${part}`),
    ])
      expect(await outcome(outsider.get(path))).toBe('404 not-found');
    expect((await ok(outsider.get(history))).items).toEqual([]);
    expect(JSON.stringify(await ok(outsider.get('/v1/tournaments')))).not.toContain(league.id);
  }
  expect(await ok(table.seats[0].post(`${table.path}/rematch`))).toMatchObject({
    rated: false,
    tournament: null,
  });
});

test('a round is closed after notice, later if time is added, and its games are then not rated', async () => {
  const [organiser, ...people] = await signUpMany(site, 3);
  const league = await organise(organiser, people, { rated: true, turnSeconds: 7 * DAY });
  await league.start();
  const [{ deadline }] = await league.games();
  const { closings } = await ok(organiser.post(`${league.path}/rounds/1/close`));
  expect(closings).toEqual([{ round: 1, at: later(site.time.at, 2 * DAY) }]);
  await ok(organiser.post(`${league.path}/more-time`, { seconds: DAY }));
  await pass(site, 2 * DAY + 1);
  await site.app().get(PaceService).queueDue();
  await finishJobs(site, 'close-game');
  expect(await league.games()).toMatchObject([
    { status: 'playing', deadline: later(deadline, DAY) },
  ]);
  await pass(site, DAY);
  await league.reaches({ status: 'finished' });
  expect(await league.games()).toMatchObject([{ status: 'finished', rated: false }]);
  expect((await league.standings())[0].results).toMatchObject([{ closedEarly: true }]);
  expect(await auditFaults()).toEqual([]);
});

test('it starts at its date in game time, or is cancelled for want of entrants', async () => {
  const [organiser, ...people] = await signUpMany(site, 3);
  const startsAt = later(site.time.at, DAY);
  const [full, empty] = [
    await organise(organiser, people, { startsAt, rounds: 30 }),
    await organise(organiser, [], { startsAt }),
  ];
  expect(full.startsAt).toBe(startsAt);
  site.time.error = 30 * DAY * 1000;
  await site.app().get(RoundsService).startDue();
  site.time.error = 0;
  expect(await full.read()).toMatchObject({ status: 'open' });
  await pass(site, DAY + 1);
  await empty.reaches({ status: 'cancelled' });
  await full.reaches({ status: 'playing', rounds: 5, startsAt: null });
});

test("it has one chat, is in an export, and goes on without its organiser's name or words", async () => {
  const [organiser, stranger, ...people] = await signUpMany(site, 4);
  const league = await organise(organiser, people, {
    visibility: 'public',
    name: 'The cup of Quillon',
    description: 'Call Quillon',
  });
  const open = await organise(organiser, people);
  await league.start();
  const games = await league.games();
  const said = await ok(organiser.post(`${league.path}/chat`, { text: 'Quillon says good luck' }));
  expect((await ok(people[0].get(`${league.path}/chat`))).items).toEqual([said]);
  expect(await outcome(stranger.get(`${league.path}/chat`))).toBe('403 not-an-entrant');
  expect(await ok(organiser.get('/v1/me/export'))).toMatchObject({
    chat: [said],
    tournaments: [{ id: open.id }, { id: league.id }],
  });

  await ok(organiser.delete('/v1/me', { password: PASSWORD }));
  expect(await dump(site.databaseUrl)).not.toContain('Quillon');
  expect(await ok(people[0].get(open.path))).toMatchObject({
    status: 'cancelled',
    organiser: { id: null, name: null },
  });
  await decide(games, people);
  await until(async () => (await ok(stranger.get(league.path))).status === 'finished');
});

test('people who have blocked each other are kept apart', async () => {
  const [organiser, ...people] = await signUpMany(site, 9);
  await ok(people[0].put(`/v1/me/blocks/${people[1].id}`));
  const league = await organise(organiser, people, { tableSize: 4, rounds: 5 });
  await league.start();
  expect(
    (await league.games()).filter((game) =>
      people.slice(0, 2).every(({ name }) => namesIn(game).includes(name)),
    ),
  ).toEqual([]);
});

test('a tournament that is paired by hand does not wait for people who have gone', async () => {
  const [host, organiser, ...people] = await signUpMany(site, 4);
  await site.sql('UPDATE users SET is_host = true WHERE id = $1', [host.id]);
  const settings = { format: 'manual', rounds: 2, visibility: 'public' };
  const [deserted, orphaned] = [
    await organise(host, people, settings),
    await organise(organiser, people, settings),
  ];
  for (const each of [deserted, orphaned]) await each.start();
  await finishJobs(site, 'tournament');
  for (const person of people) await ok(person.post(`${deserted.path}/withdraw`));
  await ok(host.post(`/v1/admin/users/${organiser.id}/suspend`, {}));
  for (const { path } of [deserted, orphaned])
    await until(async () => (await ok(host.get(path))).status !== 'playing');

  await ok(host.delete(orphaned.path.replace('/v1', '/v1/admin')));
  expect(await outcome(people[0].post(`${orphaned.path}/chat`, { text: 'Baa.' }))).toBe(
    '404 not-found',
  );
});
