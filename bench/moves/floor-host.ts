import { v7 as uuid } from 'uuid';
import type { Cluster } from '../support/cluster.js';
import type { Host, Match } from './host.js';
import { ServerProcess } from './server-process.js';

const MOVE = { play: ['B2', 'G2'], claim: null, take: ['R1', 'B3'], discard: [] };
/** About as many as a real game has. */
const MOVES_A_GAME = 40;

/** Bare Fastify. Its games are only ids, so opening one sends no request. */
export async function hostFloor(database: Cluster): Promise<Host> {
  await database.sql.query(
    'CREATE TABLE floor_moves (game_id uuid, turn integer, data json, PRIMARY KEY (game_id, turn))',
  );
  const server = ServerProcess.ofScript(new URL('floor-server.ts', import.meta.url), database);
  return {
    server,
    deal: (lane) => Promise.resolve(newMatch(server, lane)),
    moveTable: 'floor_moves',
    storedMoves: () => database.count('floor_moves'),
  };
}

function newMatch(server: ServerProcess, lane: number): Match {
  const path = `/v1/games/${uuid()}`;
  let turn = 0;
  return {
    isOver: () => turn === MOVES_A_GAME,
    async move(timed) {
      const move = { turn: turn++, ...MOVE };
      await timed(() => server.connection(lane).send(`${path}/moves`, 'unchecked', move));
    },
    read: () => server.connection(lane).send(path, 'unchecked'),
  };
}
