import { DataSource } from 'typeorm';
import { EventLog } from '../../src/event-log/event-log.repository.js';
import { HeartbeatRepository, leave, MovesService } from '../../src/games/index.js';
import { ok, outcome } from '../support/api.js';
import { nextMove, PASSWORD, playTurn, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { DAY, elapse, later } from '../support/time.js';

// The first server has just played in each game. The second then changes things.
const site = useSite({ servers: 2 });

async function warmGame() {
  const table = await startGame(await signUpMany(site, 3));
  await playTurn(table);
  return { table, ...(await nextMove(table)), next: table.seats[2] };
}

afterEach(() => site.app().get(HeartbeatRepository).setPaused(false));

const CHANGES = {
  'a new name': ({ next }) => ok(next.on(1).patch('/v1/me', { name: `new ${next.name}` })),
  'a mark as a bot': ({ next }) => ok(next.on(1).patch('/v1/me', { isBot: true })),
  'a vacation': ({ next }) => ok(next.on(1).put('/v1/me/vacation', { days: 3 })),
  'more time': ({ next, table }) =>
    ok(next.on(1).post(`${table.path}/more-time`, { seconds: DAY })),
  'a deletion': ({ table }) => ok(table.seats[0].on(1).delete('/v1/me', { password: PASSWORD })),
  'a pause': () => site.app().get(HeartbeatRepository).setPaused(true),
  'an extension': () => site.app().get(HeartbeatRepository).giveBack(3_600_000),
  'an hour': () => elapse(site, 3600),
};

test.each(Object.keys(CHANGES))('after %s, both servers answer alike', async (change) => {
  const [read, moved] = [await warmGame(), await warmGame()];
  await CHANGES[change](read);
  const elsewhere = ({ mover, table }) => ok(mover.on(1).get(table.path));
  expect(await ok(read.mover.get(read.table.path))).toEqual(await elsewhere(read));

  await moved.table.read();
  await CHANGES[change](moved);
  const answer = await ok(moved.mover.post(`${moved.table.path}/moves`, moved.move));
  expect(answer).toEqual(await elsewhere(moved));
  const days = change === 'a vacation' ? 6 : 3;
  expect(Date.parse(answer.deadline) - site.time.at.getTime()).toBe(days * DAY * 1000);
});

test('a server that missed a turn refuses nothing for it, and takes no move twice', async () => {
  const { table, mover, move } = await warmGame();
  const path = `${table.path}/moves`;
  await ok(mover.on(1).post(path, move));
  expect(await outcome(mover.post(path, move))).toBe('200');

  const asSecond = {
    ...table,
    read: () => ok(mover.on(1).get(table.path)),
    seats: table.seats.map((each) => each.on(1)),
  };
  await playTurn(asSecond);
  const fourth = await nextMove(asSecond);
  expect(await outcome(table.seats[0].post(path, fourth.move))).toBe('201');
});

const ENDINGS = {
  'signing out': (me) => ok(me.on(1).delete('/v1/tokens/current')),
  'a new password': (me) =>
    ok(me.on(1).put('/v1/me/password', { password: PASSWORD, newPassword: PASSWORD })),
  'a suspension': (me) => site.sql('UPDATE users SET suspended = true WHERE id = $1', [me.id]),
};

test.each(Object.keys(ENDINGS))(
  'after %s elsewhere, a token just used gets 401 for any move',
  async (ending) => {
    const tries = {
      legal: ({ move }) => move,
      'legal, with the game read anew': async ({ move, next, table }) => (
        await ok(next.get(table.path)),
        move
      ),
      illegal: ({ move }) => ({ ...move, take: [] }),
      malformed: () => ({}),
    };
    for (const [name, bodyFor] of Object.entries(tries)) {
      const warm = await warmGame();
      await ENDINGS[ending](warm.mover);
      const answer = await outcome(
        warm.mover.post(`${warm.table.path}/moves`, await bodyFor(warm)),
      );
      expect([name, answer]).toEqual([name, '401 unauthenticated']);
      expect((await ok(warm.next.get(warm.table.path))).version).toBe(2);
    }
  },
);

test('a token just used expires on time', async () => {
  const { table, mover, move } = await warmGame();
  const expiresAt = later(site.time.at, 1);
  const { token } = await ok(
    mover.post('/v1/me/tokens', { name: 'brief', scopes: ['play'], expiresAt }),
  );
  await ok(site.api.as(token).get(table.path));
  await elapse(site, 1);
  expect(await outcome(site.api.as(token).post(`${table.path}/moves`, move))).toBe(
    '401 unauthenticated',
  );
});

test("a loaded game's move lands although users change while it is decided", async () => {
  const { table, next } = await warmGame();
  const intend = jest.fn(async (loaded) => {
    await ok(
      next.on(1).patch('/v1/me', { name: `again ${next.name} ${intend.mock.calls.length}` }),
    );
    return leave(loaded, 0, 'resigned');
  });
  expect((await site.app().get(MovesService).execute(table.id, intend)).appended).toBe(true);
  expect(intend).toHaveBeenCalledTimes(1);
});

test('a game that is held waits alone', async () => {
  const games = [await warmGame(), await warmGame()];
  const send = ({ mover, table, move }) => outcome(mover.post(`${table.path}/moves`, move));
  let held;
  await site
    .app()
    .get(DataSource)
    .transaction(async (transaction) => {
      await site.app().get(EventLog).hold(transaction, [games[0].table.id]);
      held = send(games[0]);
      expect(await send(games[1])).toBe('201');
      expect((await games[0].table.read()).version).toBe(2);
    });
  expect(await held).toBe('201');
});
