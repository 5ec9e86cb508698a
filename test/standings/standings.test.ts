import { ordinal, rate, rating } from 'openskill';

import { finishJobs } from '../support/jobs.js';
import { ok, outcome } from '../support/api.js';
import { nextMove, PASSWORD, playTurns, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { elapse, HOUR, pass, settle } from '../support/time.js';

const site = useSite({ servers: 2 });
const RATED = { visibility: 'public', rated: true };

/** A game that everyone but `winner` resigns, a minute after the one before. */
async function wonBy(winner, losers, settings = {}) {
  await elapse(site, 60);
  const table = await startGame([winner, ...losers], settings);
  // A rating gains nothing by someone who leaves earlier.
  await playTurns(table, settings.rated ? 16 : table.seats.length);
  for (const loser of losers) await ok(loser.post(`${table.path}/resign`));
  return table.id;
}

async function allOf(who, path) {
  const items = [];
  for (let cursor = ''; cursor !== null;) {
    const page = await ok(who.get(`${path}${path.includes('?') ? '&' : '?'}limit=2${cursor}`));
    items.push(...page.items);
    cursor = page.nextCursor && `&cursor=${page.nextCursor}`;
  }
  return items;
}

const found = async (who, filters) =>
  (await allOf(who, `/v1/archive?${filters}`)).map(({ id }) => id);

const rated = () => finishJobs(site, 'rating');

test('the archive filters and pages, and a private game counts only for its players', async () => {
  const [ada, bo, cy] = await signUpMany(site, 3);
  const first = await wonBy(ada, [bo], { visibility: 'public' });
  const secret = await wonBy(ada, [bo]);
  const middle = site.time.at.toISOString();
  const three = await wonBy(cy, [ada, bo], { visibility: 'public', rules: { finalRound: true } });
  const last = await wonBy(ada, [cy], { visibility: 'public', rules: { claim: 'at-least' } });

  expect(await found(bo, '')).toEqual([last, three, secret, first]);
  expect(await found(bo, `player=${ada.id}&opponent=${bo.name}`)).toEqual([three, secret, first]);
  expect(await found(bo, 'size=3')).toEqual([three]);
  expect(await found(bo, 'finalRound=false&claim=more-than')).toEqual([secret, first]);
  expect(await found(bo, `since=${middle}`)).toEqual([last, three, secret]);
  expect(await found(bo, `before=${middle}`)).toEqual([first]);
  expect(await outcome(bo.get(`/v1/archive?opponent=${bo.name}`))).toBe('400 invalid-request');

  for (const [who, hidden] of [
    [ada, 0],
    [bo, 0],
    [cy, 1],
    [site.api, 1],
  ]) {
    expect(await found(who, '')).toHaveLength(4 - hidden);
    expect(await found(who, `player=${ada.name}`)).toHaveLength(4 - hidden);
    const { withoutBots } = await ok(who.get(`/v1/users/${ada.name}/figures`));
    expect(withoutBots).toMatchObject({ games: 4 - hidden, wins: 3 - hidden });
    const { items } = await ok(who.get(`/v1/users/${ada.id}/opponents?opponent=${bo.name}`));
    expect(items.map((item) => item.withoutBots)).toEqual([
      { ahead: 2 - hidden, level: 0, behind: 1 },
    ]);
  }
});

test('each asker gets the same sums before and after the games are tallied', async () => {
  const [ada, bo, cy, di] = await signUpMany(site, 4);
  const tally = () => finishJobs(site, 'figures');
  await wonBy(ada, [bo, cy]);
  await tally();
  await wonBy(ada, [bo]);
  await wonBy(di, [ada], { visibility: 'public' });

  const seenBy = async (who) => [
    (await ok(who.get(`/v1/users/${ada.id}/figures`))).withoutBots.games,
    Object.fromEntries(
      (await allOf(who, `/v1/users/${ada.id}/opponents`)).map(({ opponent, withoutBots }) => [
        opponent.id,
        withoutBots.ahead - withoutBots.behind,
      ]),
    ),
  ];
  for (const step of [() => null, tally]) {
    await step();
    expect(await Promise.all([ada, bo, cy, di, site.api].map(seenBy))).toEqual([
      [3, { [bo.id]: 2, [cy.id]: 1, [di.id]: -1 }],
      [3, { [bo.id]: 2, [cy.id]: 1, [di.id]: -1 }],
      [2, { [bo.id]: 1, [cy.id]: 1, [di.id]: -1 }],
      [1, { [di.id]: -1 }],
      [1, { [di.id]: -1 }],
    ]);
  }
  const { items } = await ok(ada.get(`/v1/users/${ada.id}/opponents?limit=1`));
  expect(items[0].opponent.id).toBe(bo.id);
});

test('figures count misses, take means of played-out games only, and keep bots apart', async () => {
  const [ada, bo] = await signUpMany(site, 2);
  const whole = await startGame([ada, bo]);
  const turns = await playTurns(whole);
  const { position, you } = await whole.read();
  const forfeited = await startGame([ada, bo], { visibility: 'public', turnSeconds: HOUR });
  await playTurns(forfeited, 2);
  while ((await forfeited.read()).status === 'playing') {
    if ((await nextMove(forfeited)).mover === ada) await pass(site, HOUR + 1);
    else await playTurns(forfeited, 1);
  }
  const withBot = await startGame([ada], { players: 2, bots: ['easy'] });
  await settle(site);
  await playTurns(withBot, 1);
  await ok(ada.post(`${withBot.path}/resign`));
  await ok(ada.post('/v1/records', await ok(ada.get(`${whole.path}/record`))));
  await ok(ada.post(`${(await startGame([ada, bo])).path}/resign`));

  const { withoutBots, withBots } = await ok(ada.get(`/v1/users/${ada.id}/figures`));
  const ownTurns = turns.filter(({ mover }) => mover === ada).length + 4;
  const { score, penalties } = position.seats[you];
  expect(withoutBots).toMatchObject({
    games: 2,
    turns: ownTurns,
    misses: 3,
    missRate: 3 / ownTurns,
    bySize: [{ size: 2, games: 2, playedOut: 1, meanScore: score, meanPenalties: penalties }],
  });
  expect(withBots).toMatchObject({ games: 1, wins: 0, bySize: [{ meanScore: null }] });
  expect(await found(ada, `player=${ada.id}&withBots=true`)).toEqual([withBot.id]);
});

test('ratings follow OpenSkill in the order of endings, and a deleted user shows nowhere', async () => {
  const [ada, bo, cy] = await signUpMany(site, 3);
  const games = [
    await wonBy(ada, [bo], RATED),
    await wonBy(ada, [cy], RATED),
    await wonBy(ada, [cy], RATED),
  ];
  await wonBy(bo, [ada], { visibility: 'public' });
  await rated();

  const [[once]] = rate([[rating()], [rating()]]);
  const [[twice], [{ mu }]] = rate([[once], [rating()]]);
  // A resignation does not make the loser's rating surer.
  const [[thrice]] = rate([[twice], [rating({ mu })]]);
  const mine = await ok(site.api.get(`/v1/users/${ada.name}/rating`));
  expect(mine.games).toBe(3);
  expect(mine.rating).toBeCloseTo(ordinal(thrice), 4);
  const history = await allOf(site.api, `/v1/users/${ada.name}/rating/history`);
  expect(history.map(({ gameId }) => gameId)).toEqual(games.toReversed());
  expect(history.reduce((sum, { change }) => sum + change, 0)).toBeCloseTo(mine.rating, 4);
  const leaders = async () =>
    (await allOf(site.api, '/v1/leaderboard')).map(({ rank, user }) => [rank, user.id]);
  expect(await leaders()).toEqual([
    [1, ada.id],
    [2, bo.id],
    [3, cy.id],
  ]);

  await ok(bo.delete('/v1/me', { password: PASSWORD }));
  expect(await leaders()).toEqual([
    [1, ada.id],
    [2, cy.id],
  ]);
  const shown = JSON.stringify([
    await allOf(ada, '/v1/archive'),
    await allOf(ada, `/v1/users/${ada.id}/opponents`),
  ]);
  expect(shown).toContain(games[0]);
  expect(shown).not.toMatch(new RegExp(`${bo.id}|"${bo.name}"`));
  for (const part of ['figures', 'opponents', 'rating', 'rating/history']) {
    expect(await outcome(ada.get(`/v1/users/${bo.id}/${part}`))).toBe('404 not-found');
  }
});

test('a move, resignations and a timeout race on two servers: one rating change each', async () => {
  const table = await startGame(await signUpMany(site, 2), { ...RATED, turnSeconds: HOUR });
  await playTurns(table, 2);
  for (let misses = 0; misses < 4; misses++) await pass(site, HOUR + 1);
  const { mover, move } = await nextMove(table);
  await elapse(site, HOUR + 1);
  await Promise.all([
    settle(site),
    mover.on(1).post(`${table.path}/moves`, move),
    ...table.seats.flatMap((person) =>
      [0, 1].map((n) => person.on(n).post(`${table.path}/resign`)),
    ),
  ]);
  await rated();

  for (const { id } of table.seats) {
    expect(await allOf(site.api, `/v1/users/${id}/rating/history`)).toHaveLength(1);
    expect((await ok(site.api.get(`/v1/users/${id}/rating`))).games).toBe(1);
  }
});
