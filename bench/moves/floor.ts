import { fileURLToPath } from 'node:url';
import { v7 as uuid } from 'uuid';
import type { Cluster } from '../support/cluster.js';
import { Connection } from '../support/connection.js';
import { checkStored, type Load, underLoad } from '../support/load.js';
import { startListener } from '../support/server.js';

const SERVER = fileURLToPath(new URL('floor-server.ts', import.meta.url));
const MOVE = { play: ['B2', 'G2'], claim: null, take: ['R1', 'B3'], discard: [] };

/** Starts bare Fastify. A round sends it moves on every lane for `seconds`. */
export async function prepareFloor(
  cluster: Cluster,
  laneCount: number,
): Promise<(seconds: number) => Promise<Load>> {
  await cluster.sql.query(
    'CREATE TABLE floor_moves (game_id uuid, turn integer, data json, PRIMARY KEY (game_id, turn))',
  );
  const url = await startListener(['--import', 'tsx', SERVER], { DATABASE_URL: cluster.url });
  const lanes = Array.from({ length: laneCount }, () => new Connection(url));

  return async (seconds) => {
    const before = await cluster.count('floor_moves');
    const end = performance.now() + seconds * 1000;
    const load = await underLoad(lanes, async (connection, timed) => {
      const path = `/v1/games/${uuid()}/moves`;
      for (let turn = 1; performance.now() < end; turn++) {
        await timed(() => connection.send(path, 'unchecked', { turn, ...MOVE }));
      }
    });
    checkStored(load, (await cluster.count('floor_moves')) - before);
    return load;
  };
}
