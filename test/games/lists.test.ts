import { ok, outcome } from '../support/api.js';
import { playTurns, signUp, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { elapse } from '../support/time.js';

const site = useSite();

/** One at a time, so that a filter which came after the limit would leave a page empty. */
async function listed(caller, filter) {
  const ids = [];
  for (let cursor = ''; cursor !== null;) {
    const page = await ok(
      caller.get(`/v1/games?limit=1&${filter}${cursor && `&cursor=${cursor}`}`),
    );
    expect(page.items.length > 0 || ids.length === 0).toBe(true);
    ids.push(...page.items.map(({ id }) => id));
    cursor = page.nextCursor;
  }
  return ids;
}

test('games are listed by origin, by whose turn it is, and by when they ended', async () => {
  const people = await signUpMany(site, 2);
  const [long, short, calledOff, running] = [
    await startGame(people),
    await startGame(people),
    await startGame(people),
    await startGame(people),
  ];
  const [me, other] = running.seats;
  await playTurns(short);
  const imported = await ok(me.post('/v1/records', await ok(me.get(`${short.path}/record`))));
  await elapse(site, 1);
  await ok(other.post(`${calledOff.path}/resign`));
  await elapse(site, 1);
  await playTurns(long);
  await ok(me.post('/v1/games', { players: 2 }));

  expect(await listed(me, 'order=ended&seated=true')).toEqual([long.id, calledOff.id, short.id]);
  expect(await listed(me, 'origin=import')).toEqual([imported.id]);
  expect(await listed(me, 'myTurn=true')).toEqual([running.id]);
  expect(await listed(me, 'myTurn=false&status=playing')).toEqual([]);
  expect(await listed(other, 'myTurn=false&status=playing')).toEqual([running.id]);
  expect([(await running.read()).endedAt, typeof (await long.read()).endedAt]).toEqual([
    null,
    'string',
  ]);
});

test('the joinable tables are those at which I could sit down', async () => {
  const [me, host, blocker, friend] = await signUpMany(site, 4);
  const open = (who, players = 3) => ok(who.post('/v1/games', { players, visibility: 'public' }));
  const [welcome, barred] = [await open(host), await open(host)];
  await ok(me.post(`/v1/games/${barred.id}/join`));
  await ok(host.delete(`/v1/games/${barred.id}/players/${me.id}`));
  await open(me);
  await open(blocker);
  await ok(blocker.put(`/v1/me/blocks/${me.id}`));
  const old = await startGame([host, friend], { visibility: 'public' });
  await ok(host.post(`${old.path}/resign`));
  expect((await ok(host.post(`${old.path}/rematch`))).rematchOf).toBe(old.id);
  expect(await listed(me, 'joinable=true')).toEqual([welcome.id]);
});

test('users are found by any part of a name, by those who are signed in', async () => {
  const [me] = [
    await signUp(site, 'Straße'),
    await signUp(site, 'a_strasse'),
    await signUp(site, 'ax'),
  ];
  const names = async (query) =>
    (await ok(me.get(`/v1/users?${query}`))).items.map(({ name }) => name);
  expect(await names('name=+ASS+')).toEqual(['a_strasse', 'Straße']);
  expect(await names('name=a_')).toEqual(['a_strasse']);
  const { nextCursor } = await ok(me.get('/v1/users?name=ass&limit=1'));
  expect(await names(`name=ass&cursor=${nextCursor}`)).toEqual(['Straße']);
  expect(await outcome(site.api.get('/v1/users?name=a'))).toBe('401 unauthenticated');
});

test("a table's guests look the same whether or not they have blocked the inviter", async () => {
  const [host, early, late, stranger, friend] = await signUpMany(site, 5);
  const { id, invite } = await ok(host.post('/v1/games', { players: 5 }));
  const path = `/v1/games/${id}`;
  await ok(early.put(`/v1/me/blocks/${host.id}`));
  for (const { name } of [early, late]) await ok(host.post(`${path}/invitations`, { name }));
  await ok(late.put(`/v1/me/blocks/${host.id}`));
  expect((await ok(host.get(`${path}/invitations`))).items.map(({ declined }) => declined)).toEqual(
    [false, false],
  );
  for (const guest of [early, late]) {
    expect((await ok(guest.get('/v1/me/invitations'))).items).toEqual([]);
    expect(await outcome(guest.post(`${path}/join`))).toBe('404 not-found');
  }
  await ok(friend.post(`${path}/join`, { invite }));
  await ok(friend.post(`${path}/invitations`, { name: early.name }));
  expect((await ok(early.get('/v1/me/invitations'))).items).toEqual([]);
  expect(await outcome(stranger.get(`${path}/invitations`))).toBe('404 not-found');
  expect(await outcome(site.api.post(`${path}/invite-preview`, { invite: 'a-guess' }))).toBe(
    '404 not-found',
  );
  expect(await ok(site.api.post(`${path}/invite-preview`, { invite }))).toMatchObject({
    from: host.name,
    freeSeats: 3,
  });
});
