import { v7 as uuid } from 'uuid';
import type { GameEntity } from './game.entity.js';
import type { Game, Player } from './game.js';
import type { Heartbeat } from './time/game-time.js';

export type TableSettings = Pick<GameEntity, 'creatorId' | 'size' | 'rules'> & Partial<GameEntity>;

/** A table with nobody at it, which `GameStore.save` will store for the first time. */
export function newGame(settings: TableSettings, heartbeat: Heartbeat, now: Date): Game {
  return {
    id: uuid(),
    origin: 'table',
    visibility: 'private',
    invite: null,
    turnSeconds: null,
    createdAt: now,
    expiresAt: null,
    cancelled: false,
    barred: [],
    held: [],
    tournament: null,
    rematchId: null,
    rematchOf: null,
    branch: null,
    rated: false,
    newcomers: 0,
    ...settings,
    players: [],
    log: [],
    state: null,
    clock: null,
    revision: 0,
    heartbeat,
    now,
  };
}

export function newPlayer(fields: Partial<Player>): Player {
  const nobody = {
    userId: null,
    name: null,
    isBot: null,
    suspended: null,
    awayUntil: null,
    bot: null,
    label: null,
  };
  return { id: uuid(), seat: null, ...nobody, ...fields };
}
