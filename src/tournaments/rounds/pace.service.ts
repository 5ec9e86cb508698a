import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Command } from '../../engine/index.js';
import {
  DAY,
  easyTurn,
  type Game,
  GameStore,
  gameTime,
  HeartbeatRepository,
  MovesService,
  timeToGive,
  withMoreTime,
} from '../../games/index.js';
import type { Attempt } from '../../platform/idempotency/attempt.js';
import { IdempotencyService } from '../../platform/idempotency/idempotency.service.js';
import { newJob } from '../../platform/jobs/job.entity.js';
import { JobsRepository, type LeasedJob } from '../../platform/jobs/jobs.repository.js';
import { JobsService } from '../../platform/jobs/jobs.service.js';
import { Problem } from '../../platform/problems/problem.js';
import { Scheduler } from '../../platform/scheduler.js';
import { type Limit, Throttle } from '../../platform/throttle/throttle.js';
import { Time } from '../../platform/time.js';
import { requirePlaying } from '../access.js';
import { tournamentNotice } from '../tournament-notices.service.js';
import { Tournament } from '../tournament.entity.js';
import { PairingsRepository } from './pairings.repository.js';

const JOB = 'close-game';

/** Players are told one turn's time before their round is closed, but no longer than this. */
const LONGEST_NOTICE_SECONDS = 2 * DAY;

/** Each one holds all of a tournament's running games for a moment. */
const GIFTS: Limit = { of: 'gifts of time to a tournament', most: 20, seconds: DAY };

/** What an organiser can do about a round's pace: give it more time, or have the bot finish it. */
@Injectable()
export class PaceService {
  constructor(
    private readonly database: DataSource,
    private readonly pairings: PairingsRepository,
    private readonly store: GameStore,
    private readonly moves: MovesService,
    private readonly heartbeat: HeartbeatRepository,
    private readonly queue: JobsRepository,
    private readonly idempotency: IdempotencyService,
    private readonly throttle: Throttle,
    private readonly time: Time,
    jobs: JobsService,
    scheduler: Scheduler,
  ) {
    const run = ({ data }: LeasedJob<{ gameId: string }>): Promise<undefined> =>
      this.finish(data.gameId);
    jobs.register({ kind: JOB, most: 8, mostPerUser: 2, leaseSeconds: 10, run });
    scheduler.repeat('Closing rounds', 1000, () => this.queueDue());
  }

  /** Moves the deadline of every running game, and the closing of any round. */
  async giveMoreTime(tournament: Tournament, seconds: number, attempt: Attempt): Promise<void> {
    const { id, organiserId, turnSeconds } = tournament;
    requirePlaying(tournament);
    if (turnSeconds === null)
      throw new Problem('no-clock-running', 'This tournament has no clock.');
    await this.throttle.enforce(GIFTS, organiserId);
    const gameIds = await this.pairings.running(id);
    await this.idempotency.once(organiserId, attempt, {
      create: (within = this.database.manager) =>
        within.transaction(async (transaction) => {
          await this.store.updateHeld(transaction, gameIds, (game) =>
            withMoreTime(game, Math.min(seconds * 1000, timeToGive(game))),
          );
          await this.pairings.postponeClosings(transaction, id, seconds * 1000);
          return { id };
        }),
      find: () => Promise.resolve({ id }),
    });
  }

  /** Asking again changes nothing. */
  async close(tournament: Tournament, round: number): Promise<void> {
    const { id, turnSeconds } = tournament;
    requirePlaying(tournament);
    if (round > tournament.round) throw new Problem('wrong-round', `Round ${round} has not begun.`);
    const notice = Math.min(turnSeconds ?? Infinity, LONGEST_NOTICE_SECONDS);
    const closesAt = gameTime(await this.heartbeat.read(), this.time.now()) + notice * 1000;
    await this.database.transaction(async (transaction) => {
      const userIds = await this.pairings.giveNotice(transaction, id, round, closesAt);
      await this.queue.add(
        transaction,
        userIds.map((userId) => tournamentNotice(userId, 'round-closing', id, round)),
      );
    });
  }

  queueDue(): Promise<void> {
    return this.database.transaction(async (transaction) => {
      const due = await this.pairings.takeDueClosings(transaction);
      await this.queue.add(
        transaction,
        due.map(({ gameId, organiserId }) => newJob(JOB, organiserId, { gameId })),
      );
    });
  }

  /** A game that its players have finished meanwhile stays as it is, and stays rated. */
  private async finish(gameId: string): Promise<undefined> {
    await this.database.transaction((transaction) =>
      this.store.updateHeld(transaction, [gameId], async (game) => {
        if (game.state?.ending) return game;
        await this.pairings.markClosed(transaction, gameId);
        return { ...game, rated: false };
      }),
    );
    for (let appended = true; appended;)
      ({ appended } = await this.moves.execute(gameId, botTurnIn));
  }
}

function botTurnIn({ state }: Game): Command | null {
  return state && state.toMove !== null ? easyTurn(state, state.toMove, 'bot') : null;
}
