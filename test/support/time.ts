import pg from 'pg';
import { HeartbeatService } from '../../src/clocks/heartbeat.service.js';
import { TimeoutsService } from '../../src/clocks/timeouts.service.js';
import { ClocksRepository } from '../../src/games/index.js';
import { finishJobs } from './jobs.js';

export const HOUR = 3600;
export const DAY = 24 * HOUR;

export function later(time, seconds) {
  return new Date(new Date(time).getTime() + seconds * 1000).toISOString();
}

/** Time passes with the servers up: the heartbeat keeps pace, as if each beat had been made. */
export async function elapse(site, seconds) {
  const then = new Date(later(site.time.at, seconds));
  const client = new pg.Client(site.databaseUrl);
  await client.connect();
  // The row's lock keeps a server from beating between the two steps.
  await client.query('BEGIN');
  await client.query('UPDATE heartbeat SET proven_time = $1 - wall_offset', [then.getTime()]);
  site.time.at = then;
  await client.query('COMMIT');
  await client.end();
}

const queued = new WeakSet();

/** A server's own beats never overlap, so those that a test adds must wait their turn too. */
function oneBeatAtATime(service) {
  if (queued.has(service)) return service;
  queued.add(service);
  const beat = service.beat.bind(service);
  let last = Promise.resolve();
  service.beat = () => (last = last.then(beat, beat));
  return service;
}

/** Time passes a second at a time, and only the servers' own beats can add it to game time. */
export async function tick(site, seconds) {
  for (let second = 0; second < seconds; second++) {
    site.time.at = new Date(later(site.time.at, 1));
    for (const app of site.apps()) await oneBeatAtATime(app.get(HeartbeatService)).beat();
  }
}

/** Waits until all that is due has been done, by this sweep or by the servers' own. */
export async function settle(site) {
  await site.app().get(HeartbeatService).beat();
  for (let sweeps = 0; (await site.app().get(ClocksRepository).due(1)).length > 0; sweeps++) {
    if (sweeps > 100) throw new Error('Something stays due.');
    await site.app().get(TimeoutsService).sweep();
  }
  await finishJobs(site, 'bot-move', 'bot-search');
}

export async function pass(site, seconds) {
  await elapse(site, seconds);
  await settle(site);
}

/** Time passes with no server up. */
export async function outage(site, seconds) {
  await site.stop();
  site.time.at = new Date(later(site.time.at, seconds));
  await site.start();
  await settle(site);
}

/** Keeps a copy of each notice that is owed, since its job is soon gone. Answers with a reader. */
export async function watchNotices(site) {
  await site.sql(`
    CREATE TABLE seen (id serial, user_id uuid, data json);
    CREATE FUNCTION see() RETURNS trigger LANGUAGE plpgsql
      AS 'BEGIN INSERT INTO seen (user_id, data) VALUES (NEW.user_id, NEW.data); RETURN NEW; END';
    CREATE TRIGGER see AFTER INSERT ON jobs FOR EACH ROW WHEN (NEW.kind = 'notice') EXECUTE FUNCTION see()`);
  return async (game, user) => {
    const sql = `SELECT data FROM seen WHERE data ->> 'gameId' = $1 AND user_id = $2 ORDER BY id`;
    return (await site.sql(sql, [game.id, user.id])).map(({ data }) => data.kind);
  };
}
