import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { AccountsService } from '../../accounts/accounts.service.js';
import { BlocksRepository } from '../../accounts/blocks.repository.js';
import type { Caller } from '../../accounts/caller.js';
import { holdAccount } from '../../accounts/users.repository.js';
import { LeavingService, ListingsRepository } from '../../games/index.js';
import { Joining } from '../../lobby/lobby.dto.js';
import { NEW_TABLES, RUNNING_GAMES } from '../../lobby/lobby.service.js';
import { Hints, topic } from '../../platform/database/hints.js';
import { Problem } from '../../platform/problems/problem.js';
import { Throttle } from '../../platform/throttle/throttle.js';
import { requireNotStarted, requireUnfinished } from '../access.js';
import { MOST_ENTRANTS } from '../plan.js';
import { PairingsRepository } from '../rounds/pairings.repository.js';
import { RoundsService } from '../rounds/rounds.service.js';
import { TournamentDto } from '../tournament.dto.js';
import { Tournament } from '../tournament.entity.js';
import { Withdrawal } from '../tournaments.dto.js';
import { TournamentsRepository } from '../tournaments.repository.js';
import { TournamentsService } from '../tournaments.service.js';
import { EntrantsRepository } from './entrants.repository.js';

/** Entering a tournament, and leaving it. */
@Injectable()
export class EntriesService {
  constructor(
    private readonly database: DataSource,
    private readonly tournaments: TournamentsService,
    private readonly repository: TournamentsRepository,
    private readonly entrants: EntrantsRepository,
    private readonly pairings: PairingsRepository,
    private readonly accounts: AccountsService,
    private readonly blocks: BlocksRepository,
    private readonly listings: ListingsRepository,
    private readonly leaving: LeavingService,
    private readonly throttle: Throttle,
    private readonly rounds: RoundsService,
    private readonly hints: Hints,
  ) {}

  /** Entering twice is entering once, so a retry is safe. */
  async join(id: string, me: Caller, { invite }: Joining): Promise<TournamentDto> {
    const seen = await this.tournaments.loadFor(id, me, invite);
    if (seen.entry === 'entered') return this.tournaments.read(id, me);
    requireNotStarted(seen, TOO_LATE);
    if (await this.blocks.exists({ userId: seen.organiserId, blockedId: me.id }))
      throw closedToYou();
    await this.countGames(me, seen.rounds + Number(seen.final));

    await this.database.transaction(async (transaction) => {
      await holdAccount(transaction, me);
      const tournament = await this.repository.lock(transaction, id);
      requireNotStarted(tournament, TOO_LATE);
      const earlier = await this.entrants.find(transaction, id, me.id);
      if (earlier?.status === 'removed') throw closedToYou();
      if (earlier) return;
      if ((await this.entrants.count(transaction, id)) >= MOST_ENTRANTS) {
        throw new Problem(
          'tournament-full',
          `A tournament takes ${MOST_ENTRANTS} entrants at most.`,
        );
      }
      await this.entrants.save(transaction, {
        tournamentId: id,
        userId: me.id,
        number: tournament.revision + 1,
        status: 'entered',
      });
      await this.noteChange(transaction, tournament, me.id);
    });
    return this.tournaments.read(id, me);
  }

  async withdraw(id: string, me: Caller, { resign }: Withdrawal): Promise<TournamentDto> {
    const seen = await this.tournaments.loadFor(id, me);
    if (!seen.entry) throw notAnEntrant('You have');
    requireUnfinished(seen);
    await this.database.transaction((transaction) =>
      this.takeOut(transaction, id, me.id, 'withdrawn'),
    );
    for (const gameId of resign ? await this.pairings.running(id, me.id) : []) {
      await this.leaving.resign(gameId, me).catch(unlessOver);
    }
    // Whoever withdraws before the start may no longer see it, but is owed this one answer.
    return this.tournaments.read(id, me, seen.invite);
  }

  /** Their running games go on, or an organiser could win a game by removing the opponent. */
  async remove(id: string, me: Caller, nameOrId: string): Promise<TournamentDto> {
    requireUnfinished(await this.tournaments.loadAsOrganiser(id, me));
    const user = await this.accounts.require(nameOrId, { evenSuspended: true });
    if (user.id === me.id)
      throw Problem.invalid({ field: 'player', message: 'must be someone else; you can withdraw' });
    await this.database.transaction(async (transaction) => {
      if (!(await this.takeOut(transaction, id, user.id, 'removed')))
        throw notAnEntrant(`${user.name} has`);
    });
    return this.tournaments.read(id, me);
  }

  /** Answers `false` for someone who never entered. After the start, their results stay in the standings. */
  async takeOut(
    transaction: EntityManager,
    id: string,
    userId: string,
    status: 'withdrawn' | 'removed',
  ): Promise<boolean> {
    const tournament = await this.repository.lock(transaction, id);
    const entrant = await this.entrants.find(transaction, id, userId);
    if (!entrant || entrant.status === 'removed' || tournament.endedAt) return entrant !== null;
    const isOpen = tournament.status === 'open';
    if (isOpen && status === 'withdrawn') await this.entrants.remove(transaction, entrant);
    else
      await this.entrants.save(transaction, {
        ...entrant,
        status,
        number: isOpen ? 0 : entrant.number,
      });
    await this.noteChange(transaction, tournament, userId);
    // Too few may be left for another round.
    if (!isOpen) await this.rounds.lookAgain(transaction, tournament);
    return true;
  }

  /** The other entrants see it at their stream's next heartbeat, so that an entry wakes no crowd. */
  private async noteChange(
    transaction: EntityManager,
    tournament: Tournament,
    userId: string,
  ): Promise<void> {
    await this.repository.update(transaction, tournament);
    this.hints.send([userId, tournament.organiserId].map(topic.user), transaction);
  }

  /** As if the user opened these games themselves, so that a tournament is no way round a limit. */
  private async countGames({ id }: Caller, games: number): Promise<void> {
    await this.throttle.enforceQuota(
      RUNNING_GAMES,
      async () =>
        (await this.listings.count(id, 'playing')) +
        (await this.entrants.gamesToCome(id)) +
        games -
        1,
    );
    await this.throttle.enforce(NEW_TABLES, id, games);
  }
}

const TOO_LATE = 'The tournament has started, and takes no more entries.';

function closedToYou(): Problem {
  return new Problem('not-admitted', "This tournament's organiser has closed it to you.");
}

function notAnEntrant(subject: string): Problem {
  return new Problem('not-an-entrant', `${subject} not entered this tournament.`);
}

function unlessOver(error: unknown): void {
  if (!(error instanceof Problem && error.code === 'game-over')) throw error;
}
