import { MAX_PLAYERS, MIN_PLAYERS } from '../../src/engine/index.js';
import type { Cluster } from '../support/cluster.js';
import { Connection } from '../support/connection.js';
import { checkStored, type Load, underLoad } from '../support/load.js';
import { startServer } from '../support/server.js';
import { dealTable, playOut, signUp, type Table } from '../support/table.js';

export interface GamesRound extends Load {
  /** Spent before `seconds`, on creating, joining and reading first hands. */
  dealingSeconds: number;
}

const STORED_MOVES = 'events WHERE version > 1';

/** Starts the real server. A round deals `games` games for each lane, then plays them all out. */
export async function prepareGames(
  cluster: Cluster,
  laneCount: number,
): Promise<(games: number) => Promise<GamesRound>> {
  const url = await startServer(cluster.url);
  const lanes = Array.from({ length: laneCount }, (_, index) => ({
    index,
    connection: new Connection(url),
    tokens: [] as string[],
    tables: [] as Table[],
  }));
  await underLoad(lanes, async ({ index, connection, tokens }) => {
    while (tokens.length < MAX_PLAYERS) {
      tokens.push(await signUp(connection, `goat ${index}-${tokens.length}`));
    }
  });

  return async (games) => {
    const before = await cluster.count(STORED_MOVES);
    const dealing = await underLoad(lanes, async ({ index, connection, tokens, tables }) => {
      while (tables.length < games) {
        const players = MIN_PLAYERS + ((index + tables.length) % (MAX_PLAYERS - MIN_PLAYERS + 1));
        tables.push(await dealTable(connection, tokens.slice(0, players)));
      }
    });
    const playing = await underLoad(lanes, async ({ connection, tables }, timed) => {
      for (const table of tables.splice(0)) await playOut(connection, table, timed);
    });
    checkStored(playing, (await cluster.count(STORED_MOVES)) - before);
    return { ...playing, dealingSeconds: dealing.seconds };
  };
}
