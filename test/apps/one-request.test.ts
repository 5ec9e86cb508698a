import { TokensRepository } from '../../src/accounts/tokens.repository.js';
import { ok } from '../support/api.js';
import { playTurn, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { follow } from '../support/stream.js';
import { DAY, elapse } from '../support/time.js';
import { until } from '../support/until.js';
import { organise } from '../tournaments/support.js';

const site = useSite({ servers: 2 });

async function streamOf(person) {
  const stream = await follow(site.apis[1], '/v1/me/stream', person.token);
  await stream.take(1);
  const next = (fields) =>
    until(() =>
      stream.events.find((event) =>
        Object.entries(fields).every(([name, value]) => event[name] === value),
      ),
    );
  return { next, close: stream.close };
}

test('`your-turn` carries the game as its mover sees it, and the options', async () => {
  const table = await startGame(await signUpMany(site, 2));
  const [, me] = table.seats;
  const stream = await streamOf(me);
  await playTurn(table);
  const { game, options } = await stream.next({ type: 'your-turn' });
  expect([game.position, options]).toEqual([
    (await ok(me.get(table.path))).position,
    (await ok(me.get(`${table.path}/options`))).items,
  ]);
  stream.close();

  const { steps } = await ok(me.get(`${table.path}/replay`));
  const events = await follow(site.api, `${table.path}/stream?sentences=true`, me.token);
  for (const told of [
    await events.take(2),
    (await ok(me.get(`${table.path}/events?sentences=true`))).items,
  ])
    expect(told.map(({ sentence }) => sentence)).toEqual(steps.map(({ sentence }) => sentence));
  events.close();
});

test('my stream tells of joins, leavings, declines, cancellations and tournaments', async () => {
  const [host, guest, shy] = await signUpMany(site, 3);
  const { id: gameId } = await ok(
    host.post('/v1/games', { players: 4, visibility: 'public', invited: [shy.name] }),
  );
  const path = `/v1/games/${gameId}`;
  const stream = await streamOf(host);
  await ok(guest.post(`${path}/join`));
  await stream.next({ type: 'player-joined', gameId, userId: guest.id });
  const theirs = await streamOf(guest);
  await ok(shy.post(`${path}/decline`, { reason: ' Not  today ' }));
  await stream.next({ type: 'invitation-declined', gameId, userId: shy.id });
  expect((await ok(host.get(`${path}/invitations`))).items).toMatchObject([
    { declined: true, reason: 'Not today' },
  ]);
  await ok(host.delete(`${path}/players/${guest.id}`));
  for (const each of [stream, theirs])
    await each.next({ type: 'player-left', gameId, userId: guest.id });
  await ok(host.post(`${path}/cancel`));
  await stream.next({ type: 'table-cancelled', gameId });

  const cup = await organise(host, [guest, shy]);
  await cup.start();
  await theirs.next({
    type: 'tournament-changed',
    tournamentId: cup.id,
    status: 'playing',
    round: 1,
  });
  for (const each of [stream, theirs]) each.close();
});

test('the directory lists the bot accounts that were active in the last week', async () => {
  const [asleep, awake, person] = await signUpMany(site, 3);
  const use = async (user, isBot) => {
    await ok(user.patch('/v1/me', { isBot }));
    await site.app().get(TokensRepository).noteUses();
  };
  await use(asleep, true);
  await elapse(site, 8 * DAY);
  await use(awake, true);
  await use(person, false);
  expect((await ok(site.api.get('/v1/bots'))).items).toEqual([
    { id: awake.id, name: awake.name, lastActiveAt: site.time.at.toISOString() },
  ]);
});
