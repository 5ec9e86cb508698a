import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { v7 as uuid } from 'uuid';
import { MIN_PLAYERS } from '../../engine/index.js';
import { type Game, GameRegistry, retryOnConflict } from '../../games/index.js';
import { Hints, topic } from '../../platform/database/hints.js';
import { Job, newJob } from '../../platform/jobs/job.entity.js';
import { JobsRepository, type LeasedJob } from '../../platform/jobs/jobs.repository.js';
import { JobsService } from '../../platform/jobs/jobs.service.js';
import { Problem } from '../../platform/problems/problem.js';
import { Scheduler } from '../../platform/scheduler.js';
import { Time } from '../../platform/time.js';
import { requireNotStarted, requirePlaying, requireUnfinished } from '../access.js';
import { EntrantsRepository } from '../entrants/entrants.repository.js';
import { mostRounds } from '../plan.js';
import { noticesOfStep } from '../tournament-notices.service.js';
import { Tournament } from '../tournament.entity.js';
import { TournamentsRepository } from '../tournaments.repository.js';
import { DealingService } from './dealing.service.js';
import { type Draw, DrawService } from './draw.service.js';
import { Pairing } from './pairing.entity.js';
import { PairingsRepository } from './pairings.repository.js';

const JOB = 'tournament';

/** The server that begins a round also deals it. Its job is for the case that it dies first. */
const DEALING_SECONDS = 5;

/** What follows next in a tournament: new values, and tables for the rounds after its present one. */
interface Step {
  fields: Partial<Tournament>;
  draw?: Draw;
}

/**
 * Takes a tournament from its start to its end. A step is decided with no lock held, and is stored
 * only if the tournament has not changed since. So servers may race, and a round begins once.
 */
@Injectable()
export class RoundsService {
  constructor(
    private readonly database: DataSource,
    private readonly tournaments: TournamentsRepository,
    private readonly entrants: EntrantsRepository,
    private readonly pairings: PairingsRepository,
    private readonly draw: DrawService,
    private readonly dealing: DealingService,
    private readonly queue: JobsRepository,
    private readonly hints: Hints,
    private readonly time: Time,
    registry: GameRegistry,
    jobs: JobsService,
    scheduler: Scheduler,
  ) {
    registry.addReaction(advanceAtTheEnd);
    const run = ({ data }: LeasedJob<{ id: string }>): Promise<undefined> => this.advance(data.id);
    jobs.register({ kind: JOB, most: 4, mostPerUser: 1, leaseSeconds: 10, run });
    scheduler.repeat('Starting tournaments', 1000, () => this.startDue());
  }

  async start(id: string): Promise<void> {
    await this.take(id, async (tournament) => {
      requireNotStarted(tournament, 'The tournament has started already.');
      const players = await this.countActive(id);
      if (players < MIN_PLAYERS) {
        throw new Problem(
          'too-few-players',
          `A tournament takes at least two entrants, and this has ${players}.`,
        );
      }
      const most = mostRounds(tournament, players);
      if (tournament.rounds > most) {
        throw new Problem(
          'too-many-rounds',
          `With ${players} entrants there can be at most ${most} rounds. Lower the number first.`,
        );
      }
      return this.firstStep(tournament);
    });
    await this.advance(id);
  }

  /** It need not wait for the round before, since by post that can take months. */
  async pairByHand(id: string, round: number, tables: string[][]): Promise<void> {
    await this.take(id, async (tournament) => {
      requirePlaying(tournament);
      if (tournament.format !== 'manual')
        throw new Problem('wrong-round', 'The server pairs this tournament.');
      if (tournament.round >= tournament.rounds)
        throw new Problem('wrong-round', 'Every round has been paired.');
      if (round !== tournament.round + 1)
        throw new Problem(
          'wrong-round',
          `The next round to pair is round ${tournament.round + 1}.`,
        );
      return { fields: { round }, draw: await this.draw.named(tournament, tables) };
    });
    await this.advance(id);
  }

  async cancel(id: string): Promise<void> {
    await this.take(id, (tournament) => {
      requireUnfinished(tournament);
      return Promise.resolve(this.ending('cancelled'));
    });
  }

  /** Deals what is due, and goes on to the next round for as long as the last is over. */
  async advance(id: string): Promise<undefined> {
    do await this.dealing.dealAll(id);
    while (await this.take(id, (tournament) => this.nextStep(tournament)));
  }

  /** Nobody is there to be asked, so too few entrants cancel it, and too many rounds are cut. */
  async startDue(): Promise<void> {
    for (const id of await this.tournaments.dueToStart()) {
      await this.take(id, async (tournament) => {
        if (!(await this.tournaments.dueToStart()).includes(id)) return null;
        const players = await this.countActive(id);
        if (players < MIN_PLAYERS) return this.ending('cancelled');
        return this.firstStep({
          ...tournament,
          rounds: Math.min(tournament.rounds, mostRounds(tournament, players)),
        });
      });
      await this.advance(id);
    }
  }

  ending(status: 'finished' | 'cancelled'): Step {
    return { fields: { status, startsAt: null, endedAt: this.time.now() } };
  }

  /** The caller has the tournament's lock. */
  async store(
    transaction: EntityManager,
    before: Tournament,
    { fields, draw = [] }: Step,
  ): Promise<void> {
    const after = { ...before, ...fields };
    const { id } = after;
    await this.tournaments.update(transaction, before, fields);
    await this.pairings.save(transaction, pairingsOf(before, draw));
    if (after.endedAt) await this.pairings.dropPlans(transaction, id);
    const notices = noticesOfStep(before, after, await this.entrants.of(id, transaction));
    this.hints.send(
      notices.map(({ userId }) => topic.user(userId)),
      transaction,
    );
    await this.queue.add(transaction, [
      ...notices,
      { ...newJob(JOB, after.organiserId, { id }), wait: DEALING_SECONDS },
    ]);
  }

  lookAgain(transaction: EntityManager, { id, organiserId }: Tournament): Promise<void> {
    return this.queue.add(transaction, [newJob(JOB, organiserId, { id })]);
  }

  /** Answers whether there was a step to take. `decide` may be asked again. */
  private async take(
    id: string,
    decide: (tournament: Tournament) => Promise<Step | null>,
  ): Promise<boolean> {
    const { taken } = await retryOnConflict(async () => {
      const seen = await this.tournaments.find(id);
      const step = seen && (await decide(seen));
      if (!step) return { taken: false };
      return this.database.transaction(async (transaction) => {
        const tournament = await this.tournaments.lock(transaction, id);
        if (tournament.revision !== seen.revision) return null;
        await this.store(transaction, tournament, step);
        return { taken: true };
      });
    });
    return taken;
  }

  private async firstStep(tournament: Tournament): Promise<Step> {
    const { format, allAtOnce, rounds } = tournament;
    const fields = { status: 'playing', startsAt: null, rounds } as const;
    if (format === 'manual') return { fields };
    return {
      fields: { ...fields, round: allAtOnce ? rounds : 1 },
      draw: await this.draw.rounds(tournament),
    };
  }

  private async nextStep(tournament: Tournament): Promise<Step | null> {
    const { id, status, format, round, rounds, final } = tournament;
    if (status !== 'playing' || (await this.pairings.isUnderWay(tournament))) return null;
    if (round >= rounds + Number(final) || (await this.countActive(id)) < MIN_PLAYERS)
      return this.ending('finished');
    const fields = { round: round + 1 };
    if (round === rounds) return { fields, draw: await this.draw.final(tournament) };
    if (format === 'manual') return null;
    // A league's rounds were all paired at its start.
    return { fields, draw: format === 'swiss' ? await this.draw.rounds(tournament) : [] };
  }

  private async countActive(id: string): Promise<number> {
    return (await this.entrants.of(id)).filter(({ isActive }) => isActive).length;
  }
}

function advanceAtTheEnd(before: Game, { tournament, state, creatorId }: Game): Job[] {
  return tournament && state?.ending && !before.state?.ending
    ? [newJob(JOB, creatorId, { id: tournament.id })]
    : [];
}

function pairingsOf({ id: tournamentId, round }: Tournament, draw: Draw): Pairing[] {
  return draw.flatMap((tables, at) =>
    tables.map((userIds): Pairing => ({
      gameId: uuid(),
      tournamentId,
      round: round + at + 1,
      userIds,
      status: 'planned',
      closesAt: null,
    })),
  );
}
