import type { Pile, PositionView } from '../../src/engine/index.js';
import type { Connection } from './connection.js';
import type { Timed } from './load.js';
import { quickMove } from './quick-move.js';

interface Game {
  id: string;
  you: number;
  position: PositionView;
}

/** What the players of one game know from their latest answers. */
export interface Table {
  path: string;
  position: PositionView;
  seats: { token: string; hand: Pile }[];
}

export async function signUp(connection: Connection, name: string): Promise<string> {
  const body = { name, password: 'three goats on a hill' };
  return (await connection.send<{ token: string }>('/v1/users', null, body)).token;
}

/** Creates a game, seats the owners of `tokens`, and reads each one's first hand. */
export async function dealTable(
  connection: Connection,
  tokens: string[],
  wishes: object = {},
): Promise<Table> {
  const [creator = null, ...others] = tokens;
  const settings = { players: tokens.length, visibility: 'public', ...wishes };
  let game = await connection.send<Game>('/v1/games', creator, settings);
  const path = `/v1/games/${game.id}`;
  for (const token of others) await connection.send(`${path}/join`, token, {});

  const seats: Table['seats'] = [];
  for (const token of tokens) {
    game = await connection.send<Game>(path, token);
    seats[game.you] = { token, hand: ownHand(game) };
  }
  return { path, seats, position: game.position };
}

/** One request: a hand changes only on its owner's turn, so the last answer is enough. */
export async function playMove(connection: Connection, table: Table, timed: Timed): Promise<void> {
  const seat = table.seats[table.position.toMove ?? -1];
  if (!seat) throw new Error(`Nobody sits in the seat to move at ${table.path}.`);
  const move = quickMove(table.position, seat.hand);
  const game = await timed(() => connection.send<Game>(`${table.path}/moves`, seat.token, move));
  seat.hand = ownHand(game);
  table.position = game.position;
}

function ownHand({ position, you }: Game): Pile {
  return position.seats[you]?.hand ?? [];
}
