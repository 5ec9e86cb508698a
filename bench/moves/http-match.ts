import { dealTable, playMove } from '../support/table.js';
import type { Match } from './host.js';
import type { ServerProcess } from './server-process.js';

/** Deals a game on a server that has our API. */
export async function dealOverHttp(
  server: ServerProcess,
  lane: number,
  tokens: string[],
): Promise<Match> {
  const table = await dealTable(server.connection(lane), tokens);
  const moversToken = (): string | null => table.seats[table.position.toMove ?? 0]?.token ?? null;
  return {
    isOver: () => table.position.toMove === null,
    move: (timed) => playMove(server.connection(lane), table, timed),
    read: () => server.connection(lane).send(table.path, moversToken()),
  };
}
