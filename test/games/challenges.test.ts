import { ok, outcome } from '../support/api.js';
import { PASSWORD, signUpMany } from '../support/play.js';
import { useSite } from '../support/site.js';

const site = useSite();
const joinable = async (person) =>
  (await ok(person.get('/v1/games?joinable=true'))).items.map(({ id }) => id);

test.each(['public', 'private'])(
  "at a %s table, the creator's invitation keeps a seat until it is answered or taken back",
  async (visibility) => {
    const [host, guest, stranger, another] = await signUpMany(site, 4);
    const ends = [
      (path) => guest.post(`${path}/decline`),
      (path) => host.delete(`${path}/invitations/${guest.name}`),
      () => guest.delete('/v1/me', { password: PASSWORD }),
    ];
    for (const end of ends) {
      const { id, invite } = await ok(host.post('/v1/games', { players: 3, visibility }));
      const path = `/v1/games/${id}`;
      await ok(host.post(`${path}/invitations`, { name: guest.name }));
      expect(await ok(stranger.post(`${path}/join`, { invite }))).toMatchObject({ heldSeats: 1 });
      expect(await joinable(another)).not.toContain(id);
      expect(await outcome(another.post(`${path}/join`, { invite }))).toBe('403 not-admitted');
      await ok(end(path));
      expect(await ok(another.post(`${path}/join`, { invite }))).toMatchObject({
        status: 'playing',
        heldSeats: 0,
      });
    }
  },
);

test('a rated challenge is for its guest alone, also once it is declined', async () => {
  const [host, guest, stranger] = await signUpMany(site, 3);
  const challenge = () =>
    ok(
      host.post('/v1/games', {
        players: 2,
        visibility: 'public',
        rated: true,
        invited: [guest.name],
      }),
    );
  const [declined, accepted] = [await challenge(), await challenge()];
  await ok(guest.post(`/v1/games/${declined.id}/decline`));
  for (const { id } of [declined, accepted])
    expect(await outcome(stranger.post(`/v1/games/${id}/join`))).toBe('403 not-admitted');
  expect(await joinable(stranger)).toEqual([]);
  expect(await ok(guest.post(`/v1/games/${accepted.id}/join`))).toMatchObject({
    status: 'playing',
    rated: true,
  });
  expect(await outcome(host.post('/v1/games', { players: 2, invited: [host.name] }))).toBe(
    '400 invalid-request',
  );

  await ok(guest.post(`/v1/games/${accepted.id}/resign`));
  const calledOff = async ({ id }) => (await ok(stranger.get(`/v1/users/${id}/figures`))).calledOff;
  expect([await calledOff(guest), await calledOff(host)]).toEqual([1, 0]);
});
