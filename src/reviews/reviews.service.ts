import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { AccountsService } from '../accounts/accounts.service.js';
import type { Caller } from '../accounts/caller.js';
import {
  type Asker,
  eventsOf,
  type Game,
  GameStore,
  requireDealt,
  requireFinished,
  viewerFor,
} from '../games/index.js';
import { idIn, type Page, PAGE_SIZE, pageOf, PageQuery } from '../platform/http/pages.js';
import { newJob } from '../platform/jobs/job.entity.js';
import { JobsRepository, type LeasedJob } from '../platform/jobs/jobs.repository.js';
import { type Again, JobsService } from '../platform/jobs/jobs.service.js';
import { Problem } from '../platform/problems/problem.js';
import { Settings } from '../platform/settings.js';
import { Threads } from '../platform/threads.js';
import { type Limit, Throttle } from '../platform/throttle/throttle.js';
import { type ReviewDto, ReviewedGame, showReview } from './review.dto.js';
import type review from './review.worker.js';
import { ReviewsRepository } from './reviews.repository.js';

const REVIEWS: Limit = { of: 'new reviews', most: 30, seconds: 60 * 60 };
const JOB = 'review';

@Injectable()
export class ReviewsService {
  constructor(
    private readonly database: DataSource,
    private readonly reviews: ReviewsRepository,
    private readonly store: GameStore,
    private readonly accounts: AccountsService,
    private readonly queue: JobsRepository,
    private readonly threads: Threads,
    private readonly throttle: Throttle,
    jobs: JobsService,
    { botThreads }: Settings,
  ) {
    const run = ({ data }: LeasedJob<{ gameId: string }>): Promise<Again | undefined> =>
      this.advance(data.gameId);
    jobs.register({ kind: JOB, most: botThreads, leaseSeconds: 5, run });
    jobs.gauge('reviews_waiting', 'Reviews that are not done.', [JOB]);
  }

  /** A game is reviewed once, whoever asks and however often. */
  async request(gameId: string, me: Caller): Promise<ReviewDto> {
    const game = await this.finished(gameId, me);
    if (!(await this.reviews.stepsOf(gameId))) {
      await this.throttle.enforce(REVIEWS, me.id);
      await this.database.transaction(async (transaction) => {
        if (!(await this.reviews.begin(transaction, gameId))) return;
        await this.queue.add(transaction, [newJob(JOB, me.id, { gameId })]);
      });
    }
    return this.of(game);
  }

  async read(gameId: string, asker: Asker, seat?: number): Promise<ReviewDto> {
    const game = await this.finished(gameId, asker);
    const viewer = viewerFor(game, asker, seat);
    return this.of(game, typeof viewer === 'number' ? viewer : undefined);
  }

  async ofPlayer(player: string, asker: Asker, query: PageQuery): Promise<Page<ReviewedGame>> {
    const { limit = PAGE_SIZE } = query;
    const { id } = await this.accounts.require(player);
    const rows = await this.reviews.ofPlayer(id, asker?.id, idIn(query), limit + 1);
    const games = rows.map((row) => ({ ...row, endedAt: row.endedAt.toISOString() }));
    return pageOf(games, limit, ({ gameId }) => gameId);
  }

  /** One turn at a time, so that other reviews and the bots get the thread in between. */
  private async advance(gameId: string): Promise<Again | undefined> {
    const game = await this.store.load(gameId);
    const turns = (await this.reviews.stepsOf(gameId))?.length ?? Infinity;
    if (turns >= requireDealt(game).turn) return;
    const task = { events: eventsOf(game), turns };
    const step = await this.threads.run<typeof review>('reviews/review.worker.js', task);
    await this.reviews.addStep(gameId, turns, step);
    return { againInSeconds: 0 };
  }

  private async finished(gameId: string, asker: Asker): Promise<Game> {
    const game = await this.store.loadFor(gameId, asker);
    requireFinished(game);
    return game;
  }

  private async of(game: Game, seat?: number): Promise<ReviewDto> {
    const steps = await this.reviews.stepsOf(game.id);
    if (!steps) throw new Problem('not-found', 'Nobody has asked for a review of this game yet.');
    return showReview(steps, requireDealt(game), seat);
  }
}
