import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { EntrantsRepository } from './entrants/entrants.repository.js';
import { EntriesService } from './entrants/entries.service.js';
import { RoundsService } from './rounds/rounds.service.js';
import { Tournament } from './tournament.entity.js';
import { TournamentsRepository } from './tournaments.repository.js';

/** What becomes of a user's tournaments when their account goes. */
@Injectable()
export class TournamentDataService {
  constructor(
    private readonly tournaments: TournamentsRepository,
    private readonly entrants: EntrantsRepository,
    private readonly entries: EntriesService,
    private readonly rounds: RoundsService,
  ) {}

  /** One that is under way goes on for its entrants, without its organiser's words. */
  async erase(transaction: EntityManager, userId: string): Promise<void> {
    for (const id of await this.entrants.tournamentsOf(transaction, userId))
      await this.entries.takeOut(transaction, id, userId, 'withdrawn');
    for (const tournament of await this.tournaments.lockAllOf(transaction, userId)) {
      const fields = {
        ...this.withoutOrganiser(tournament),
        name: 'A tournament',
        description: '',
      };
      await this.rounds.store(transaction, tournament, { fields });
    }
  }

  /** Nobody is left to start it, or to pair its rounds by hand. */
  private withoutOrganiser({ status, format, round, rounds }: Tournament): Partial<Tournament> {
    if (status === 'open' || (status === 'playing' && round === 0))
      return this.rounds.ending('cancelled').fields;
    return status === 'playing' && format === 'manual' ? { rounds: Math.min(round, rounds) } : {};
  }
}
