import { until } from '../support/until.js';
import { copyGame } from '../support/copies.js';
import { type Dealt, newUser, type Stage } from './stage.js';

/** Games that the calls share, since they leave them as they are. */
export interface Fixtures {
  /** Five players, played out. */
  finished: { id: string };
  /** Waits for the heavy user. */
  running: Dealt;
  reviewed: { id: string };
}

/** Fills the database with about `games` games, `heavyShare` of them the heavy user's. */
export async function populate(stage: Stage, games: number, heavyShare: number): Promise<Fixtures> {
  const { site, me, friend } = stage;
  const others = [friend, await newUser(site), await newUser(site), await newUser(site)];
  const finished = async (size: number, wishes: object): Promise<Dealt> => {
    const table = await stage.deal(others.slice(0, size - 1), wishes);
    await stage.call('postMessage', { path: { id: table.id }, body: { text: 'Good luck!' } });
    return stage.play(table);
  };
  const hidden = await stage.play(await stage.dealPrivately());
  const largest = await finished(5, { rated: true });
  const running = await stage.waitingFor(me);
  const originals: [{ id: string }, number][] = [
    [await finished(2, { rated: true }), 0.3],
    [await finished(3, {}), 0.15],
    [await finished(4, { rated: true }), 0.15],
    [largest, 0.1],
    [hidden, 0.19],
    [await stage.play(await stage.waitingFor(me), 10), 0.05],
    [await stage.play(await stage.waitingFor(friend), 10), 0.05],
    [await stage.openTable(me), 0.01],
  ];
  const reviewed = await stage.shortGame();
  await stage.call('requestReview', { path: reviewed });

  for (const [{ id }, share] of originals) {
    const heavy = Math.round(games * share * heavyShare);
    await copyGame(site, id, heavy, me.id);
    await copyGame(site, id, Math.round(games * share) - heavy);
  }
  await site.sql.query('ANALYZE');
  if (!(await until(async () => !(await site.has('jobs')), 200))) {
    throw new Error('The server never caught up with its jobs.');
  }
  await site.sql.query('VACUUM ANALYZE');
  return { finished: { id: largest.id }, running, reviewed };
}
