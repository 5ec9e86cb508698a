import { v7 as uuid } from 'uuid';
import { type Host, USERS } from '../moves/host.js';
import { dealOverHttp } from '../moves/http-match.js';
import { ServerProcess } from '../moves/server-process.js';
import type { Cluster } from '../support/cluster.js';

export function hostOnEmmett(database: Cluster): Host {
  const server = ServerProcess.ofScript(new URL('emmett-server.ts', import.meta.url), database);
  const tokens = Array.from({ length: USERS }, () => uuid());
  return {
    server,
    deal: (lane, users) =>
      dealOverHttp(
        server,
        lane,
        users.map((user) => tokens[user] as string),
      ),
    moveTable: 'emt_messages',
    storedMoves: () => database.count(`emt_messages WHERE message_type = 'turn-played'`),
  };
}
