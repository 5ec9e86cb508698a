import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { ChatRepository } from '../chat/chat.repository.js';
import { noSuchTournament } from './access.js';
import { EntrantsRepository } from './entrants/entrants.repository.js';
import { EntriesService } from './entrants/entries.service.js';
import { RoundsService } from './rounds/rounds.service.js';
import { Tournament } from './tournament.entity.js';
import { TournamentsRepository } from './tournaments.repository.js';

/** What becomes of tournaments when an account is deleted or suspended, or a host steps in. */
@Injectable()
export class TournamentDataService {
  constructor(
    private readonly tournaments: TournamentsRepository,
    private readonly entrants: EntrantsRepository,
    private readonly entries: EntriesService,
    private readonly rounds: RoundsService,
    private readonly chat: ChatRepository,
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

  /** For an organiser who is suspended: nothing may wait for them, and their links admit nobody. */
  async goOnWithout(transaction: EntityManager, organiserId: string): Promise<void> {
    for (const tournament of await this.tournaments.lockAllOf(transaction, organiserId)) {
      if (tournament.endedAt) continue;
      const fields = this.withoutOrganiser(tournament);
      await this.rounds.store(transaction, tournament, { fields });
    }
  }

  /** Its games stay, and so do its standings for those who played. Answers with what it was. */
  async remove(transaction: EntityManager, id: string): Promise<Tournament> {
    if (!(await this.tournaments.exists(transaction, id))) throw noSuchTournament();
    const tournament = await this.tournaments.lock(transaction, id);
    const hidden = {
      name: 'A removed tournament',
      description: '',
      visibility: 'private',
      invite: null,
    } as const;
    await this.rounds.store(transaction, tournament, {
      fields: { ...(!tournament.endedAt && this.rounds.ending('cancelled').fields), ...hidden },
    });
    await this.chat.removeMessages(transaction, { tournamentId: id });
    return tournament;
  }

  /** Nobody is left to start it, or to pair its rounds by hand. */
  private withoutOrganiser({ status, format, round, rounds }: Tournament): Partial<Tournament> {
    if (status === 'open' || (status === 'playing' && round === 0))
      return this.rounds.ending('cancelled').fields;
    return status === 'playing' && format === 'manual' ? { rounds: Math.min(round, rounds) } : {};
  }
}
