import { useReceiver } from '../notifications/receivers.js';
import { ok, outcome } from '../support/api.js';
import { signUpMany } from '../support/play.js';
import { useSite } from '../support/site.js';
import { until } from '../support/until.js';
import { decide, organise } from './support.js';

const receiver = useReceiver();
const site = useSite({
  env: { RATE_LIMIT: 'on', NOTICE_ALLOW_HOSTS: '127.0.0.1', PUBLIC_URL: 'https://goats.example' },
});

test("a tournament's games count against each entrant's new tables", async () => {
  const [organiser, keen] = await signUpMany(site, 2);
  for (let count = 0; count < 10; count++) await organise(organiser, [keen], { rounds: 50 });
  const { path, invite } = await organise(organiser, []);
  expect(await outcome(keen.post(`${path}/join`, { invite }))).toBe('429 too-many-requests');
  expect(await outcome(keen.post('/v1/games', { players: 2 }))).toBe('429 too-many-requests');
});

test('entrants hear of the start, a closing, a new round and the result', async () => {
  const [organiser, ...people] = await signUpMany(site, 3);
  const endpoint = receiver.endpoint();
  await ok(
    people[0].post('/v1/me/webhooks', {
      url: endpoint.url,
      kinds: ['round-started', 'round-closing', 'tournament-over'],
    }),
  );
  const heard = (count) => until(() => endpoint.calls.length >= count);
  const swiss = await organise(organiser, people, { format: 'swiss', rounds: 2 });
  await swiss.start();
  await heard(1);
  await ok(organiser.post(`${swiss.path}/rounds/1/close`));
  await heard(2);
  await decide(await swiss.games(1), people);
  await heard(3);
  await decide(await swiss.dealt(2, 1), people);
  await heard(4);
  const notices = endpoint.bodies().map(({ data }) => data);
  expect(notices.map(({ title }) => title.replace(`${people[0].name}, `, ''))).toEqual([
    'Winter league has started',
    'a round of Winter league is closing',
    'a new round of Winter league has begun',
    'Winter league is over',
  ]);
  expect(notices[3]).toMatchObject({
    text: `${people[0].name} wins. Your rank is 1 of 2.`,
    gameId: null,
    tournamentId: swiss.id,
    url: `https://goats.example/tournaments/${swiss.id}`,
  });
});
