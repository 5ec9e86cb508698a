import { randomUUID } from 'node:crypto';
import { dealTable, playMove, type Table } from '../support/table.js';
import type { Call } from './api.js';
import type { HookReceiver, Mailbox } from './receivers.js';
import { Site } from './site.js';

export const PASSWORD = 'three goats on a hill';

export interface User {
  id: string;
  name: string;
  token: string;
}

export interface Dealt extends Table {
  id: string;
}

export function newName(): string {
  return `u${randomUUID().slice(0, 13)}`;
}

export async function newUser({ api }: Site): Promise<User> {
  const { user, token } = await api.json<{ user: User; token: string }>('signUp', {
    body: { name: newName(), password: PASSWORD },
  });
  return { ...user, token };
}

export async function newHost(site: Site): Promise<User> {
  const user = await newUser(site);
  await site.sql.query('UPDATE users SET is_host = true WHERE id = $1', [user.id]);
  return user;
}

/** Sets up what a call needs, through the API and off the clock. */
export class Stage {
  constructor(
    readonly site: Site,
    readonly mail: Mailbox,
    readonly hooks: HookReceiver,
    /** The user with many games, who makes every call that names no other token. */
    readonly me: User,
    /** Has few games, all of them with `me`. */
    readonly friend: User,
  ) {}

  signed(call: Call): Call {
    return { token: this.me.token, ...call };
  }

  call<Answer = { id: string }>(operation: string, call: Call = {}): Promise<Answer> {
    return this.site.api.json(operation, this.signed(call));
  }

  /** Gives the path of a table that waits for players. */
  async openTable(creator: User, wishes: object = {}): Promise<{ id: string }> {
    const body = { players: 3, visibility: 'public', ...wishes };
    const { id } = await this.call('createGame', { token: creator.token, body });
    return { id };
  }

  async deal(others: User[] = [this.friend], wishes: object = {}): Promise<Dealt> {
    const tokens = [this.me, ...others].map(({ token }) => token);
    const table = await dealTable(this.site.connection, tokens, wishes);
    return { ...table, id: table.path.replace('/v1/games/', '') };
  }

  /** A private game of two. */
  async dealPrivately(): Promise<Dealt> {
    const { id } = await this.openTable(this.me, { players: 2, visibility: 'private' });
    await this.call('inviteUser', { path: { id }, body: { name: this.friend.name } });
    await this.call('joinGame', { token: this.friend.token, path: { id }, body: {} });
    const seats: Table['seats'] = [];
    const view = (token: string): Promise<{ you: number; position: Table['position'] }> =>
      this.call('getGame', { token, path: { id } });
    for (const { token } of [this.me, this.friend]) {
      const { you, position } = await view(token);
      seats[you] = { token, hand: position.seats[you]?.hand ?? [] };
    }
    return { id, path: `/v1/games/${id}`, seats, position: (await view(this.me.token)).position };
  }

  /** Plays so many turns, or to the end. */
  async play(table: Dealt, turns = Infinity): Promise<Dealt> {
    for (let n = 0; n < turns && table.position.toMove !== null; n++) {
      await playMove(this.site.connection, table, (request) => request());
    }
    return table;
  }

  /** A game of two in which it is the turn of `mover`. */
  async waitingFor(mover: User, wishes: object = {}): Promise<Dealt> {
    const table = await this.deal([this.friend], wishes);
    return this.play(table, table.seats[0]?.token === mover.token ? 0 : 1);
  }

  /** A game of two that the friend gave up early. */
  async shortGame(): Promise<{ id: string }> {
    const { id } = await this.play(await this.deal(), 2);
    await this.call('resignGame', { token: this.friend.token, path: { id } });
    return { id };
  }
}
