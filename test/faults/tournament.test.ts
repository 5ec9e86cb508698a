import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '../support/api.js';
import { freshDatabase, query } from '../support/database.js';
import { signUpMany } from '../support/play.js';
import { run, serve } from '../support/process.js';
import { decide, organise } from '../tournaments/support.js';

test('with both servers killed as the last games of each round end together, the next round starts once', async () => {
  const env = { DATABASE_URL: await freshDatabase(), RATE_LIMIT: 'off' };
  let servers = [];
  const site = {};
  const start = async () => {
    servers = await Promise.all([serve(env), serve(env)]);
    site.apis = await Promise.all(servers.map(({ url }) => connect(url)));
    site.api = site.apis[0];
  };
  await start();
  try {
    const [organiser, ...people] = await signUpMany(site, 9);
    const swiss = await organise(organiser, people, { format: 'swiss', rounds: 4 });
    await swiss.start();
    // From before the endings are stored, to after the next round has been paired.
    for (const [at, delayMs] of [10, 120, 400].entries()) {
      const games = await swiss.dealt(at + 1, 4);
      const endings = games.map(({ id, players }, n) =>
        people
          .findLast((person) => players.some((player) => player.id === person.id))
          .on(n)
          .post(`/v1/games/${id}/resign`)
          .catch(() => null),
      );
      await sleep(delayMs);
      await Promise.all([...servers.map((server) => server.kill()), ...endings]);
      await start();
      await decide(games, people);
    }
    await swiss.dealt(4, 4);
    const games = await swiss.games();
    for (const round of [1, 2, 3, 4]) {
      const seated = games
        .filter(({ tournament }) => tournament.round === round)
        .flatMap(({ players }) => players.map(({ id }) => id));
      expect(seated.sort()).toEqual(people.map(({ id }) => id).sort());
    }
    expect(await query(env.DATABASE_URL, 'SELECT FROM games')).toHaveLength(16);
    expect(await run(['audit'], env).exited).toBe(0);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}, 120_000);
