import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { v7 as uuid } from 'uuid';
import { holdAccount } from '../accounts/account-lock.js';
import type { Caller } from '../accounts/caller.js';
import { type GameDto, showGame } from '../games/shapes/game.dto.js';
import { Game } from '../games/store/game.entity.js';
import { Listing } from '../games/store/listing.entity.js';
import { Player } from '../games/store/player.entity.js';
import { Tables } from '../games/store/tables.js';
import { DAY } from '../games/time/game-time.js';
import { WritePath } from '../games/write-path.js';
import type { Attempt } from '../platform/idempotency/attempt.js';
import { Idempotency } from '../platform/idempotency/idempotency.js';
import { type Limit, Throttle } from '../platform/throttle/throttle.js';
import { Time } from '../platform/time.js';
import { type CheckedGame, readRecord } from './read-record.js';

// The log is never pruned, so this bounds what one user can add to it for free.
const IMPORTS: Limit = { of: 'imports', most: 1000, seconds: DAY };

@Injectable()
export class Imports {
  constructor(
    private readonly database: DataSource,
    private readonly tables: Tables,
    private readonly writePath: WritePath,
    private readonly idempotency: Idempotency,
    private readonly throttle: Throttle,
    private readonly time: Time,
  ) {}

  async import(me: Caller, json: unknown, attempt: Attempt): Promise<GameDto> {
    const game = await readRecord(json);
    await this.throttle.enforce(IMPORTS, me.id);
    const id = await this.database.transaction((transaction) =>
      this.idempotency.once(transaction, me.id, attempt, () => this.store(transaction, me, game)),
    );
    return showGame(await this.tables.load(id), me);
  }

  /** The names in a user's imports are text that the user stored, often their own name among it. */
  async erase(transaction: EntityManager, userId: string): Promise<void> {
    await transaction.query(
      `UPDATE players SET label = NULL
       WHERE label IS NOT NULL AND game_id IN (SELECT game_id FROM listings WHERE shelf = $1)`,
      [userId],
    );
  }

  private async store(
    transaction: EntityManager,
    me: Caller,
    { names, rules, events }: CheckedGame,
  ): Promise<string> {
    await holdAccount(transaction, me);
    const gameId = uuid();
    await transaction.insert(Game, {
      id: gameId,
      origin: 'import',
      creatorId: me.id,
      size: names.length,
      visibility: 'private',
      rules,
      createdAt: this.time.now(),
    });
    await transaction.insert(
      Player,
      names.map((label, seat) => ({ id: uuid(), gameId, seat, label })),
    );
    await transaction.insert(Listing, { gameId, shelf: me.id, status: 'open' });
    await this.writePath.begin(transaction, await this.tables.load(gameId, transaction), events);
    return gameId;
  }
}
