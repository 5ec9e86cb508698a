import { parseArgs } from 'node:util';
import { runBenchmark } from './support/lifetime.js';
import { timeCommands } from './width/commands.js';
import { timeOperations } from './width/operations.js';
import { populate } from './width/population.js';
import { hookReceiver, LOOPBACK, mailbox } from './width/receivers.js';
import { report, type Round } from './width/report.js';
import { Site } from './width/site.js';
import { newHost, Stage } from './width/stage.js';

const { values } = parseArgs({
  options: {
    small: { type: 'string', default: '10000' },
    large: { type: 'string', default: '100000' },
    'heavy-percent': { type: 'string', default: '5' },
    'skip-commands': { type: 'boolean', default: false },
  },
});
const [small, large] = [Number(values.small), Number(values.large)];
const heavyShare = Number(values['heavy-percent']) / 100;
if (!(small >= 100 && large >= small && heavyShare >= 0 && heavyShare <= 1)) {
  throw new Error('Give --small of 100 or more, --large of no less, and --heavy-percent to 100.');
}

await runBenchmark(async () => {
  console.log(report(await measure(small), await measure(large)));
});

async function measure(games: number): Promise<Round> {
  console.log(`${games} games, ${Math.round(games * heavyShare)} of them one user's`);
  const [mail, hooks] = [await mailbox(), await hookReceiver()];
  const site = await Site.open({
    SMTP_URL: mail.url,
    PUBLIC_URL: `http://${LOOPBACK}`,
    NOTICE_ALLOW_HOSTS: LOOPBACK,
  });
  const stage = new Stage(site, mail, hooks, await newHost(site), await newHost(site));
  const fixtures = await phase('Filling', populate(stage, games, heavyShare));
  const timings = await phase('Operations', timeOperations(stage, fixtures));
  if (!values['skip-commands']) {
    timings.push(...(await phase('Commands', timeCommands(stage, fixtures))));
  }
  await site.close();
  return { games, timings };
}

async function phase<Outcome>(name: string, work: Promise<Outcome>): Promise<Outcome> {
  const started = performance.now();
  const outcome = await work;
  console.log(`  ${name} took ${((performance.now() - started) / 1000).toFixed(0)} s.`);
  return outcome;
}
