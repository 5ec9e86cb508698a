import { ok, outcome } from '../support/api.js';
import { PASSWORD, signUp, signUpMany } from '../support/play.js';
import { useSite } from '../support/site.js';

const site = useSite({ servers: 2 });
const take = (name, n = 0) => outcome(site.apis[n].post('/v1/users', { name, password: PASSWORD }));

test('a name that passes for one that is taken is refused, until that one is free', async () => {
  const [marisol, other] = [await signUp(site, 'Marisol'), await signUp(site)];
  for (const name of ['M\u0430risol', 'MarisoI', 'Mariso1', '\u039carisol', 'rnarisol', 'MARIS0L'])
    expect([name, await take(name)]).toEqual([name, '409 name-taken']);
  expect(await outcome(other.patch('/v1/me', { name: 'M\u0430risol' }))).toBe('409 name-taken');
  expect([await take('Marisa'), await take('Марина')]).toEqual(['201', '201']);
  await ok(marisol.patch('/v1/me', { name: 'MARISOL' }));
  await ok(marisol.patch('/v1/me', { name: 'Sol' }));
  expect(await take('M\u0430risol')).toBe('201');
});

test('of two who take lookalike names at once, one succeeds', async () => {
  expect((await Promise.all([take('Paco', 0), take('P\u0430co', 1)])).sort()).toEqual([
    '201',
    '409 name-taken',
  ]);
});

test.each(['hard bot', 'Easy  Bot 2', 'h\u0430rd bot', 'A former player', 'Seat 3'])(
  'the name %s is reserved',
  async (name) => {
    expect(await take(name)).toBe('409 name-taken');
  },
);

test("someone who was called like a bot before that was refused is told from the bot by the seat's id", async () => {
  const [creator, person] = await signUpMany(site, 2);
  await site.sql(`UPDATE users SET name = 'hard bot', name_key = 'hard bot' WHERE id = $1`, [
    person.id,
  ]);
  await ok(site.api.post('/v1/tokens', { name: 'hard bot', password: PASSWORD }));
  const { id, players } = await ok(
    creator.post('/v1/games', { players: 4, bots: ['hard'], visibility: 'public' }),
  );
  await ok(person.post(`/v1/games/${id}/join`));
  const after = await ok(creator.delete(`/v1/games/${id}/players/${players[1].seatId}`));
  expect(after.players.map((player) => player.id)).toEqual([creator.id, person.id]);
});
