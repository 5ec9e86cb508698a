import type { PositionView } from '../../src/engine/index.js';
import type { Host, Match } from '../moves/host.js';
import { ServerProcess } from '../moves/server-process.js';
import type { Cluster } from '../support/cluster.js';
import { quickMove } from '../support/quick-move.js';
import { actionOf, GAME_NAME } from './protocol.js';
import { Socket } from './socket.js';

const LOBBY = `/games/${GAME_NAME}`;

interface Seen {
  G: PositionView;
  _stateID: number;
}

interface Player {
  id: string;
  credentials: string;
}

interface Seat extends Player {
  socket: Socket;
  seen: Seen;
}

export function hostOnBoardgameIo(database: Cluster): Host {
  const server = ServerProcess.ofScript(new URL('boardgame-server.ts', import.meta.url), database);
  // Kept from game to game, as the other sides' connections are.
  const spareSockets: Socket[] = [];

  async function sync(matchID: string, { id, credentials }: Player): Promise<Seat> {
    let socket = spareSockets.pop();
    while (socket && !socket.isOpen) socket = spareSockets.pop();
    socket ??= await Socket.open(server.url);
    const args = [matchID, id, credentials];
    const [, { state }] = await socket.ask<[string, { state: Seen }]>('sync', args);
    return { id, credentials, socket, seen: state };
  }

  async function deal(lane: number, users: number[]): Promise<Match> {
    const { matchID, players } = await openMatch(server, lane, users);
    const seats: Seat[] = [];
    for (const player of players) seats.push(await sync(matchID, player));

    let latest = (seats[0] as Seat).seen;
    const mover = (): Seat => seats[latest.G.toMove ?? -1] as Seat;
    return {
      isOver: () => latest.G.toMove === null,
      async move(timed) {
        const seat = mover();
        const move = quickMove(latest.G, seat.seen.G.seats[Number(seat.id)]?.hand ?? []);
        const { play, claim, take, discard } = move;
        const action = actionOf({ play, claim, take, discard }, seat.id, seat.credentials);
        const args = [action, latest._stateID, matchID, seat.id];
        // The broadcast of the move before may still be on its way to this seat.
        const mark = `"_stateID":${latest._stateID + 1}`;
        [, latest] = await timed(() => seat.socket.ask<[string, Seen]>('update', args, mark));
        seat.seen = latest;
        if (latest.G.toMove === null) spareSockets.push(...seats.map(({ socket }) => socket));
      },
      read() {
        const { id, credentials } = mover();
        return server.connection(lane).send(`${LOBBY}/${matchID}/seats/${id}`, credentials);
      },
      async reconnect() {
        const seat = mover();
        Object.assign(seat, await sync(matchID, seat));
      },
    };
  }

  return {
    server,
    deal,
    moveTable: 'Games',
    // A stored state's number is the count of the moves that led to it.
    storedMoves: () =>
      database.count(`"Games", generate_series(1, (state ->> '_stateID')::integer)`),
  };
}

async function openMatch(
  server: ServerProcess,
  lane: number,
  users: number[],
): Promise<{ matchID: string; players: Player[] }> {
  const connection = server.connection(lane);
  const { matchID } = await connection.send<{ matchID: string }>(`${LOBBY}/create`, null, {
    numPlayers: users.length,
  });
  const players: Player[] = [];
  for (const [seat, user] of users.entries()) {
    const { playerCredentials } = await connection.send<{ playerCredentials: string }>(
      `${LOBBY}/${matchID}/join`,
      null,
      { playerID: `${seat}`, playerName: `goat ${user}` },
    );
    players.push({ id: `${seat}`, credentials: playerCredentials });
  }
  return { matchID, players };
}
