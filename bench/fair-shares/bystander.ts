import { setTimeout as sleep } from 'node:timers/promises';
import type { PositionView } from '../../src/engine/index.js';
import { Connection } from '../support/connection.js';
import { quickMove } from '../support/quick-move.js';
import { dealTable, playMove, type Table } from '../support/table.js';

const PAUSE_MS = 10;

interface Seen {
  id: string;
  you: number;
  position: PositionView;
}

/** In milliseconds. */
export interface Waits {
  reads: number[];
  moves: number[];
  bots: number[];
}

/** Two people who read and move in turn, and one who plays a `hard` bot, until `isOver`. */
export async function standBy(
  url: string,
  tokens: [string, string],
  isOver: () => boolean,
): Promise<Waits> {
  const waits: Waits = { reads: [], moves: [], bots: [] };
  const timed = async <Answer>(
    times: number[],
    request: () => Promise<Answer>,
  ): Promise<Answer> => {
    const sent = performance.now();
    return request().finally(() => times.push(performance.now() - sent));
  };

  async function playPeople(connection: Connection): Promise<void> {
    for (let table: Table | undefined; !isOver();) {
      await sleep(PAUSE_MS);
      if (!table || table.position.toMove === null) table = await dealTable(connection, tokens);
      const { path } = table;
      await timed(waits.reads, () => connection.send(path, tokens[0]));
      await playMove(connection, table, (request) => timed(waits.moves, request));
    }
  }

  async function playBot(connection: Connection): Promise<void> {
    const [token] = tokens;
    for (let game: Seen | undefined; !isOver();) {
      if (!game || game.position.toMove === null)
        game = await connection.send<Seen>('/v1/games', token, { players: 2, bots: ['hard'] });
      const { id, you, position } = game;
      if (position.toMove === you) {
        await connection.send(
          `/v1/games/${id}/moves`,
          token,
          quickMove(position, position.seats[you]?.hand ?? []),
        );
      }
      game = await timed(waits.bots, async () => {
        for (;;) {
          const seen = await connection.send<Seen>(`/v1/games/${id}`, token);
          if (seen.position.toMove !== 1 - you) return seen;
          await sleep(50);
        }
      });
      await sleep(500);
    }
  }

  await Promise.all([playPeople(new Connection(url)), playBot(new Connection(url))]);
  return waits;
}
