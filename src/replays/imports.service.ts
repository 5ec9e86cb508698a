import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Caller } from '../accounts/caller.js';
import { holdAccount } from '../accounts/users.repository.js';
import {
  DAY,
  type GameDto,
  GameStore,
  HeartbeatRepository,
  newGame,
  newPlayer,
  retryOnConflict,
  showGame,
  withEvents,
} from '../games/index.js';
import type { Attempt } from '../platform/idempotency/attempt.js';
import { IdempotencyService } from '../platform/idempotency/idempotency.service.js';
import { type Limit, Throttle } from '../platform/throttle/throttle.js';
import { Time } from '../platform/time.js';
import { readRecord } from './read-record.js';

// The log is never pruned, so this bounds what one user can add to it for free.
const IMPORTS: Limit = { of: 'imports', most: 1000, seconds: DAY };

@Injectable()
export class ImportsService {
  constructor(
    private readonly database: DataSource,
    private readonly store: GameStore,
    private readonly heartbeat: HeartbeatRepository,
    private readonly idempotency: IdempotencyService,
    private readonly throttle: Throttle,
    private readonly time: Time,
  ) {}

  async import(me: Caller, json: unknown, attempt: Attempt): Promise<GameDto> {
    const { names, rules, events } = await readRecord(json);
    await this.throttle.enforce(IMPORTS, me.id);

    const settings = { origin: 'import', creatorId: me.id, size: names.length, rules } as const;
    const empty = newGame(settings, await this.heartbeat.read(), this.time.now());
    const players = names.map((label, seat) => newPlayer({ seat, label }));
    const game = withEvents({ ...empty, players }, events);
    const imported = await this.idempotency.once(me.id, attempt, {
      create: (within = this.database.manager) =>
        within.transaction(async (transaction) => {
          await holdAccount(transaction, me);
          return retryOnConflict(() => this.store.save(empty, game, { transaction }));
        }),
      find: (id) => this.store.load(id),
    });
    return showGame(imported, me);
  }
}
