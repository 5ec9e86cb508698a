import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { type Game, GameRegistry, type Totals } from '../games/index.js';
import { batched } from '../platform/database/batched.js';
import { type Job, newJob, NOBODY } from '../platform/jobs/job.entity.js';
import { JobsRepository, type LeasedJob } from '../platform/jobs/jobs.repository.js';
import { JobsService } from '../platform/jobs/jobs.service.js';
import { compare, type Report } from '../platform/report.js';
import { FIGURES_JOB, FiguresRepository } from './figures/figures.repository.js';
import { type Contest, rateAll } from './ratings/rate.js';
import type { RatedGame } from './ratings/rated-game.entity.js';
import type { RatingChange } from './ratings/rating-change.entity.js';
import type { Rating } from './ratings/rating.entity.js';
import { RATING_JOB, RatingsRepository, REMAKE_JOB } from './ratings/ratings.repository.js';
import { counts, endedAt } from './results.projection.js';

type Ended = Pick<RatedGame, 'gameId' | 'endedAt'>;

interface Ledger {
  tryLock(transaction: EntityManager): Promise<boolean>;
}

/** Keeps figures and ratings just after each game ends. In the ending itself, tables would queue. */
@Injectable()
export class TotalsService implements Totals {
  constructor(
    private readonly database: DataSource,
    private readonly figures: FiguresRepository,
    private readonly ratings: RatingsRepository,
    private readonly queue: JobsRepository,
    private readonly jobs: JobsService,
    registry: GameRegistry,
  ) {
    registry.addReaction(jobsAtTheEnd);
    registry.addTotals(this);
    this.countOnce(FIGURES_JOB, figures, (transaction, games) =>
      figures.add(
        transaction,
        games.map(({ gameId }) => gameId),
      ),
    );
    this.countOnce(RATING_JOB, ratings, async (transaction, games) =>
      this.rate(transaction, await ratings.putInOrder(transaction, games)),
    );
    jobs.register({ kind: REMAKE_JOB, most: 1, leaseSeconds: 60, run: () => this.remakeRatings() });
  }

  async audit(report: Report): Promise<void> {
    for (const { table, userId, stored, expected } of await this.figures.wrongSums()) {
      compare(report, `user ${userId}: ${table}`, stored, expected);
    }
    for (const { id, listed } of await this.ratings.outOfOrder()) {
      compare(report, `game ${id}: among the rated games`, listed, !listed);
    }
    // After an upgrade they differ until a server has remade them.
    if ((await this.queue.count([REMAKE_JOB])) > 0) return;
    report.begin('ratings', await this.ratings.countGames());
    await this.database.transaction('REPEATABLE READ', (snapshot) =>
      this.auditRatings(snapshot, report),
    );
  }

  /** Readers see the old totals until each commit. Games that end meanwhile wait as jobs. */
  async rebuild(report: Report): Promise<void> {
    await this.figures.sumAfresh();
    report.begin('ratings', await this.ratings.countGames());
    await this.remakeRatings(report);
  }

  private async remakeRatings(report?: Report): Promise<undefined> {
    await this.database.transaction(async (transaction) => {
      await this.ratings.lockAndClear(transaction);
      for await (const contests of this.ratings.contests(transaction)) {
        await this.rate(transaction, contests);
        report?.advance(contests.length);
      }
    });
  }

  /** The jobs end in the commit that counts their games, so that no game counts twice. */
  private countOnce(
    kind: string,
    ledger: Ledger,
    count: (transaction: EntityManager, games: Ended[]) => Promise<void>,
  ): void {
    const run = batched((jobs: readonly LeasedJob<Ended>[]) =>
      this.database.transaction(async (transaction) => {
        if (!(await ledger.tryLock(transaction))) return jobs.map(() => ({ againInSeconds: 0.5 }));
        await count(
          transaction,
          (await this.queue.remove(jobs, transaction)).map(({ data }) => data),
        );
        return jobs.map(() => undefined);
      }),
    );
    this.jobs.register({ kind, most: 200, leaseSeconds: 10, run });
  }

  private async rate(transaction: EntityManager, contests: Contest[]): Promise<void> {
    const userIds = contests.flatMap(({ seats }) => seats.map(({ userId }) => userId));
    const ratings = new Map(
      (await this.ratings.ratings(userIds, transaction)).map((each) => [each.userId, each]),
    );
    await this.ratings.store(transaction, rateAll(ratings, contests), [...ratings.values()]);
  }

  /** Holds one rating for each rated player, however many games there are. */
  private async auditRatings(snapshot: EntityManager, report: Report): Promise<void> {
    const ratings = new Map<string, Rating>();
    const ofChange = ({ userId, sequence }: RatingChange): string =>
      `user ${userId}: rating change ${sequence}`;
    let done = 0;
    for await (const contests of this.ratings.contests(snapshot)) {
      const last = contests.at(-1)?.sequence ?? done;
      compareRows(
        report,
        ofChange,
        await this.ratings.changesBetween(snapshot, done, last),
        rateAll(ratings, contests),
      );
      done = last;
      report.advance(contests.length);
    }
    compareRows(report, ofChange, await this.ratings.changesBetween(snapshot, done), []);
    const stored = await this.ratings.ratings(undefined, snapshot);
    compareRows(report, ({ userId }) => `user ${userId}: rating`, stored, [...ratings.values()]);
  }
}

function jobsAtTheEnd(before: Game, after: Game): Job[] {
  if (counts(before) || !counts(after)) return [];
  const ended: Ended = { gameId: after.id, endedAt: endedAt(after) };
  return [FIGURES_JOB, ...(after.rated ? [RATING_JOB] : [])].map((kind) =>
    newJob(kind, NOBODY, ended),
  );
}

function compareRows<Row>(
  report: Report,
  nameOf: (row: Row) => string,
  stored: Row[],
  expected: Row[],
): void {
  const byName = (rows: Row[]): Map<string, Row> => new Map(rows.map((row) => [nameOf(row), row]));
  const [found, wanted] = [byName(stored), byName(expected)];
  for (const name of new Set([...found.keys(), ...wanted.keys()])) {
    compare(report, name, found.get(name), wanted.get(name));
  }
}
