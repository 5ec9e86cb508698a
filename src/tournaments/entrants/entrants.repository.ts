import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Block } from '../../accounts/block.entity.js';
import { User } from '../../accounts/user.entity.js';
import { publicName } from '../../accounts/users.repository.js';
import { Entrant } from './entrant.entity.js';

/** An entrant, with what a table and the standings need of their account. */
export interface EntrantRow extends Pick<User, 'name' | 'isBot' | 'awayUntil'> {
  userId: string;
  /** Whether they get more games: they have not withdrawn, and are neither deleted nor suspended. */
  isActive: boolean;
}

const ENTRIES = `
  SELECT user_id AS "userId", ${publicName('users')} AS name, is_bot AS "isBot", away_until AS "awayUntil",
    status = 'entered' AND name IS NOT NULL AND NOT suspended AS "isActive"
  FROM entrants JOIN users ON id = user_id WHERE tournament_id = $1 AND number > 0 ORDER BY number`;

const BLOCKS = `
  SELECT b.user_id AS "userId", blocked_id AS "blockedId" FROM entrants e JOIN blocks b USING (user_id)
  WHERE tournament_id = $1 AND EXISTS (SELECT FROM entrants WHERE tournament_id = $1 AND user_id = blocked_id)`;

const GAMES_TO_COME = `
  SELECT coalesce(sum(greatest(0, rounds + final::integer - round)), 0)::integer AS games
  FROM entrants e JOIN tournaments t ON t.id = tournament_id
  WHERE user_id = $1 AND e.status = 'entered' AND t.status IN ('open', 'playing')`;

@Injectable()
export class EntrantsRepository {
  constructor(private readonly database: DataSource) {}

  /** In the order of entry. */
  of(tournamentId: string, transaction = this.database.manager): Promise<EntrantRow[]> {
    return transaction.query(ENTRIES, [tournamentId]);
  }

  find(transaction: EntityManager, tournamentId: string, userId: string): Promise<Entrant | null> {
    return transaction.findOneBy(Entrant, { tournamentId, userId });
  }

  count(transaction: EntityManager, tournamentId: string): Promise<number> {
    return transaction.countBy(Entrant, { tournamentId, status: 'entered' });
  }

  blocksAmong(tournamentId: string): Promise<Block[]> {
    return this.database.query(BLOCKS, [tournamentId]);
  }

  /** In all the tournaments that a user has entered. */
  async gamesToCome(userId: string): Promise<number> {
    return (await this.database.query<[{ games: number }]>(GAMES_TO_COME, [userId]))[0].games;
  }

  async save(transaction: EntityManager, entrant: Entrant): Promise<void> {
    await transaction.upsert(Entrant, entrant, ['tournamentId', 'userId']);
  }

  async remove(transaction: EntityManager, { tournamentId, userId }: Entrant): Promise<void> {
    await transaction.delete(Entrant, { tournamentId, userId });
  }

  /** The tournaments in which a user has entered, and not withdrawn. */
  async tournamentsOf(transaction: EntityManager, userId: string): Promise<string[]> {
    const entries = await transaction.find(Entrant, {
      where: { userId, status: 'entered' },
      order: { tournamentId: 'ASC' },
    });
    return entries.map(({ tournamentId }) => tournamentId);
  }
}
