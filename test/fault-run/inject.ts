import { setTimeout as sleep } from 'node:timers/promises';
import { type Random, shuffled } from '../../src/engine/index.js';
import { flood } from '../../bench/support/flood.js';
import type { Balancer } from './balancer.js';
import type { Database } from './database.js';
import type { Report } from './report.js';
import type { Server } from './server.js';

/** Longer than the five seconds that a server waits for its database. */
const LONG_STALL_MS = 6500;
const DEAF_MS = 200;

export interface Site {
  database: Database;
  servers: readonly [Server, Server];
  balancer: Balancer;
  report: Report;
}

interface Aim extends Site {
  victim: Server;
  other: Server;
  /** How often this kind has come before. It picks the variant, so that none is left to luck. */
  round: number;
  random: Random;
  /** Waits for the instant to strike. */
  moment: () => Promise<void>;
}

/** Answers with its name. */
type Fault = (aim: Aim) => Promise<string>;

const KINDS: Fault[] = [
  killServer,
  killPostgres,
  cut,
  stall,
  restartInTurn,
  stepClocks,
  fillDisk,
  beGreedy,
];

/** Injects one of each kind in every eight, and yields each once both servers are ready again. */
export async function* inject(
  site: Site,
  count: number,
  random: Random,
  onStrike: () => void,
): AsyncGenerator<string> {
  const { servers, balancer } = site;
  for (let round = 0; round * KINDS.length < count; round++) {
    for (const fault of shuffled(KINDS, random).slice(0, count - round * KINDS.length)) {
      const [victim, other] = shuffled(servers, random) as [Server, Server];
      // Where a move is most at risk: while it is being stored, or just after it was acknowledged.
      const delayMs = random(3) === 0 ? null : 1 + random(8);
      const moment = async (): Promise<void> => {
        await balancer.nextMove(victim, delayMs === null ? 'answered' : 'sent');
        if (delayMs !== null) await sleep(delayMs);
        onStrike();
      };
      const name = await fault({ ...site, victim, other, round, random, moment });
      await Promise.all(servers.map((server) => server.recover()));
      yield name;
    }
  }
}

async function killServer({ victim, moment }: Aim): Promise<string> {
  await moment();
  await victim.kill();
  return 'kill -9 of a server';
}

async function killPostgres({ database, moment }: Aim): Promise<string> {
  await database.kill(moment);
  return 'kill -9 of PostgreSQL';
}

/** Answers are lost first, so that work is done and whoever asked for it cannot know. */
async function cut({ victim, other, round, moment }: Aim): Promise<string> {
  const clients = round % 3 === 1 ? [] : [victim.front, other.front];
  const database = round % 3 === 2 ? [] : [victim.back, other.back];
  await moment();
  for (const wire of [...clients, ...database]) wire.loseAnswers();
  await sleep(DEAF_MS);
  for (const wire of [...clients, ...database]) wire.cut();
  const sides = [clients.length > 0 && 'clients', database.length > 0 && 'the database'];
  return `connections cut to ${sides.filter(Boolean).join(' and to ')}`;
}

/** A server that is stalled alone may hold locks that the other needs. */
async function stall({ victim, other, round, random, moment }: Aim): Promise<string> {
  const isLong = round % 3 === 1;
  const isAlone = round % 2 === 1;
  const wires = isAlone ? [victim.back] : [victim.back, other.back];
  const ms = (isLong ? LONG_STALL_MS : 300) + random(1500);
  await moment();
  for (const wire of wires) wire.stall();
  await sleep(ms);
  for (const wire of wires) wire.resume();
  return `database stalled ${isLong ? 'over 6' : 'under 2'} s for ${isAlone ? 'one server' : 'both'}`;
}

async function restartInTurn({ victim, other, moment }: Aim): Promise<string> {
  await moment();
  await victim.stop();
  await victim.recover();
  await other.stop();
  return 'rolling restart';
}

async function stepClocks({
  victim,
  other,
  round,
  moment,
  database,
  report,
}: Aim): Promise<string> {
  const wrong = round % 2 === 0 ? [victim] : [victim, other];
  // After a stall, each server gives back the time that its moves hung. That must not count here.
  await sleep(2500);
  await moment();
  const { game, real } = await timeDuring(database, async () => {
    for (let step = 0; step < 4; step++) {
      for (const server of wrong) server.stepClock();
      await sleep(1200);
    }
  });
  if (game < 0 || game > real + 1000) report.breach(`Game time ran ${game} ms in ${real} ms.`);
  return `wall clock a month ahead, then behind, on ${wrong.length === 1 ? 'one server' : 'both'}`;
}

/** PostgreSQL's own error for it, from a trigger, while all else works. It outlasts a short clock. */
async function fillDisk({ moment, database, report }: Aim): Promise<string> {
  await moment();
  await database.query(`
    CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
    CREATE TRIGGER full_disk BEFORE INSERT ON events FOR EACH ROW EXECUTE FUNCTION full_disk()`);
  const { game, real } = await timeDuring(database, () => sleep(LONG_STALL_MS));
  await database.query('DROP FUNCTION full_disk CASCADE');
  if (game > 3000) report.breach(`Game time ran ${game} ms in ${real} ms on a full disk.`);
  return 'no room for moves';
}

async function beGreedy({ victim, round, moment, balancer, report }: Aim): Promise<string> {
  const body = { name: `greedy${round}`, password: 'three goats on a hill' };
  const { token } = await balancer.client().post('/v1/users', { body });
  const request = {
    method: 'GET',
    path: '/v1/games?limit=200',
    headers: { authorization: `Bearer ${token}` },
    body: null,
  };
  await moment();
  const statuses = await flood({
    url: `http://${victim.front.address}`,
    request,
    width: 300,
    seconds: 3,
  });
  for (const [status, count] of Object.entries(statuses)) {
    if (status === '200' || status === '429')
      report.count(`Answers: ${status}, to a greedy user`, count);
    else report.breach(`A flood was answered ${status}.`);
  }
  return 'a greedy user';
}

/** How many milliseconds pass during `work`, in game time and really. */
async function timeDuring(
  database: Database,
  work: () => Promise<unknown>,
): Promise<{ game: number; real: number }> {
  const read = async (): Promise<number> =>
    (await database.query<{ time: number }>('SELECT proven_time AS time FROM heartbeat'))[0]
      ?.time ?? NaN;
  const [began, before] = [performance.now(), await read()];
  await work();
  return { game: (await read()) - before, real: Math.round(performance.now() - began) };
}
