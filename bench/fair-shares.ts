// npm run bench:fair-shares -- [--seconds 5] [--only listInbox,endVacation]
// One account floods each operation in turn, under the limits as shipped, while others play.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { standBy } from './fair-shares/bystander.js';
import { percentile } from './support/figures.js';
import type { Flood } from './support/flood.js';
import { atEnd, runBenchmark } from './support/lifetime.js';
import { type Call, requestFor } from './width/api.js';
import { allRecipes, operationOf } from './width/operations.js';
import { populate } from './width/population.js';
import { hookReceiver, LOOPBACK, mailbox } from './width/receivers.js';
import { Site } from './width/site.js';
import type { Recipes } from './width/recipes/recipe.js';
import { newHost, newUser, PASSWORD, Stage } from './width/stage.js';

const WIDTH = 900;
const WARM_UP_MS = 1000;
/** The greedy user is in half of them, and a tenth of those are running. */
const GAMES = 10_000;

const { values } = parseArgs({
  options: { seconds: { type: 'string', default: '5' }, only: { type: 'string' } },
});
const seconds = Number(values.seconds);
if (!(seconds > 0 && seconds <= 60)) throw new Error('--seconds takes a number above 0, up to 60.');

await runBenchmark(async () => {
  const [mail, hooks] = [await mailbox(), await hookReceiver()];
  const site = await Site.open({
    SMTP_URL: mail.url,
    PUBLIC_URL: `http://${LOOPBACK}`,
    NOTICE_ALLOW_HOSTS: LOOPBACK,
  });
  const stage = new Stage(site, mail, hooks, await newHost(site), await newHost(site));
  const bystanders: [string, string] = [(await newUser(site)).token, (await newUser(site)).token];
  const recipes: Recipes = {
    ...allRecipes(stage, await populate(stage, GAMES, 0.5)),
    'listGames, 200 and no account': () => ({ token: null, query: { limit: 200 } }),
    'signIn, wrong': () => ({ token: null, body: { name: 'user 1', password: PASSWORD } }),
    'createGame, four hard bots': () => ({ body: { players: 5, bots: Array(4).fill('hard') } }),
  };

  const calls: [string, Call][] = [];
  for (const [name, recipe] of Object.entries(recipes)) {
    if (values.only?.split(',').includes(operationOf(name)) ?? true)
      calls.push([name, stage.signed(await recipe())]);
  }
  // The first leaves work behind. The others end the greedy user's session, by crowding it out or for good.
  const last = ['createGame, four hard bots', 'deleteMyAccount', 'signIn'];
  calls.sort(([a], [b]) => last.indexOf(a) - last.indexOf(b));

  const flooder = fork(new URL('fair-shares/flooder.ts', import.meta.url));
  atEnd(() => Promise.resolve(flooder.kill()));
  console.log(
    `${'A bystander, in ms'.padEnd(36)}read p99  move p99  slowest bot  Answers to the flood`,
  );
  for (const [name, call] of calls) {
    // Each flood meets limits that nothing has used up.
    await site.stopServer();
    await site.sql.query('DELETE FROM throttle_counts');
    await site.startServer({ RATE_LIMIT: 'on' });
    const warmAt = performance.now() + WARM_UP_MS;
    await standBy(site.url, bystanders, () => performance.now() > warmAt);

    let answers: object | undefined;
    const order: Flood = {
      url: site.url,
      request: requestFor(operationOf(name), call),
      width: WIDTH,
      seconds,
    };
    flooder.send(order);
    void once(flooder, 'message').then(([statuses]) => (answers = statuses as object));
    const { reads, moves, bots } = await standBy(site.url, bystanders, () => answers !== undefined);
    const figures = [percentile(reads, 0.99), percentile(moves, 0.99), Math.max(...bots)];
    console.log(name.padEnd(34), ...figures.map((ms) => ms.toFixed(0).padStart(9)), '   ', answers);
  }
});
