import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager } from 'typeorm';
import { publicName } from '../accounts/users.repository.js';
import { PROVEN_TIME } from '../games/index.js';
import type { EntryStatus } from './entrants/entrant.entity.js';
import { Tournament, type TournamentStatus } from './tournament.entity.js';
import { TournamentsQuery } from './tournaments.dto.js';

/** A tournament as one asker finds it. */
export interface SeenTournament extends Tournament {
  organiserName: string | null;
  entrants: number;
  entry: EntryStatus | null;
  /** The asker organises it, or has entered it and was not removed. */
  isMine: boolean;
  closings: { round: number; at: number }[];
}

// $1 is the asker.
const MINE = `(t.organiser_id = $1 OR EXISTS (
  SELECT FROM entrants WHERE tournament_id = t.id AND user_id = $1 AND status <> 'removed')) IS TRUE`;

const SEEN = `
  SELECT t.id, organiser_id AS "organiserId", t.name, description, format, table_size AS "tableSize", rounds, final,
    all_at_once AS "allAtOnce", visibility, invite, rules, turn_seconds AS "turnSeconds", rated, seed, status, round,
    revision, t.created_at AS "createdAt", starts_at AS "startsAt", ended_at AS "endedAt",
    (SELECT ${publicName('users')} FROM users WHERE id = organiser_id) AS "organiserName",
    (SELECT count(*)::integer FROM entrants JOIN users u ON u.id = user_id
      WHERE tournament_id = t.id AND status = 'entered' AND NOT suspended) AS entrants,
    (SELECT status FROM entrants WHERE tournament_id = t.id AND user_id = $1) AS entry,
    ${MINE} AS "isMine",
    (SELECT coalesce(json_agg(closing ORDER BY round), '[]') FROM (
      SELECT round, max(closes_at) AS at FROM pairings
      WHERE tournament_id = t.id AND closes_at IS NOT NULL GROUP BY round
    ) closing) AS closings
  FROM tournaments t`;

const LIST = `${SEEN}
  WHERE t.id < $2 AND ($3::text IS NULL OR status = $3)
    AND (${MINE} OR visibility = 'public' AND status <> 'cancelled'
      AND NOT (SELECT suspended FROM users WHERE id = organiser_id))
    AND ($4::boolean IS NULL OR $4 = (${MINE}))
  ORDER BY t.id DESC LIMIT $5`;

const UNFINISHED: TournamentStatus[] = ['open', 'playing'];

@Injectable()
export class TournamentsRepository {
  constructor(private readonly database: DataSource) {}

  async find(id: string, askerId?: string): Promise<SeenTournament | undefined> {
    return (
      await this.database.query<SeenTournament[]>(`${SEEN} WHERE t.id = $2`, [askerId, id])
    )[0];
  }

  /** Newest first: the public ones, and the asker's own. */
  list(
    askerId: string | undefined,
    { status, mine }: TournamentsQuery,
    before: string,
    limit: number,
  ): Promise<SeenTournament[]> {
    return this.database.query(LIST, [askerId, before, status, mine, limit]);
  }

  async isOf(id: string, userId: string): Promise<boolean> {
    const sql = `SELECT FROM tournaments t WHERE t.id = $2 AND ${MINE}`;
    return (await this.database.query<unknown[]>(sql, [userId, id])).length > 0;
  }

  /** Every change to a tournament, its entrants or its pairings is made under this lock. */
  lock(transaction: EntityManager, id: string): Promise<Tournament> {
    return transaction.findOneOrFail(Tournament, {
      where: { id },
      lock: { mode: 'for_no_key_update' },
    });
  }

  exists(transaction: EntityManager, id: string): Promise<boolean> {
    return transaction.existsBy(Tournament, { id });
  }

  lockAllOf(transaction: EntityManager, organiserId: string): Promise<Tournament[]> {
    return transaction.find(Tournament, {
      where: { organiserId },
      order: { id: 'ASC' },
      lock: { mode: 'for_no_key_update' },
    });
  }

  countUnfinished(organiserId: string): Promise<number> {
    return this.database.manager.countBy(Tournament, { organiserId, status: Any(UNFINISHED) });
  }

  async dueToStart(): Promise<string[]> {
    const rows = await this.database.query<{ id: string }[]>(
      `SELECT id FROM tournaments WHERE starts_at <= ${PROVEN_TIME}`,
    );
    return rows.map(({ id }) => id);
  }

  async insert(tournament: Tournament, transaction = this.database.manager): Promise<void> {
    await transaction.insert(Tournament, tournament);
  }

  /** Pass the tournament as it was locked. */
  async update(
    transaction: EntityManager,
    { id, revision }: Tournament,
    fields: Partial<Tournament> = {},
  ): Promise<void> {
    await transaction.update(Tournament, { id }, { ...fields, revision: revision + 1 });
  }
}
