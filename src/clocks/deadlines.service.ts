import { Injectable } from '@nestjs/common';
import type { Caller } from '../accounts/caller.js';
import {
  FURTHEST_DAYS,
  type Game,
  type GameDto,
  GameStore,
  MINUTE,
  requireContender,
  showGame,
  timeToGive,
  withMoreTime,
} from '../games/index.js';
import type { Attempt } from '../platform/idempotency/attempt.js';
import { IdempotencyService } from '../platform/idempotency/idempotency.service.js';
import { Problem } from '../platform/problems/problem.js';
import { type Limit, Throttle } from '../platform/throttle/throttle.js';

/** Each one makes a move that is under way start again. */
const GIFTS: Limit = { of: 'gifts of time', most: 100, seconds: 60 * MINUTE };

/** Moves deadlines. That is no event: the log does not change. */
@Injectable()
export class DeadlinesService {
  constructor(
    private readonly idempotency: IdempotencyService,
    private readonly store: GameStore,
    private readonly throttle: Throttle,
  ) {}

  async giveMoreTime(id: string, me: Caller, seconds: number, attempt: Attempt): Promise<GameDto> {
    await this.throttle.enforce(GIFTS, me.id);
    const extend = (game: Game): Game => {
      requireMayGive(game, me, seconds);
      return withMoreTime(game, seconds * 1000);
    };
    const extended = await this.idempotency.once(me.id, attempt, {
      create: (transaction) => this.store.update(id, extend, { transaction }),
      find: () => this.store.loadFor(id, me),
    });
    return showGame(extended, me);
  }
}

function requireMayGive(game: Game, me: Caller, seconds: number): void {
  requireContender(game, me);
  const { clock } = game;
  if (!clock?.deadline) throw new Problem('no-clock-running', 'This turn has no deadline.');
  if (clock.moverId === me.id) {
    throw new Problem('not-an-opponent', 'Only an opponent can give you more time.');
  }
  if (seconds * 1000 > timeToGive(game)) {
    const message = `must leave the deadline within ${FURTHEST_DAYS} days`;
    throw Problem.invalid({ field: 'seconds', message });
  }
}
