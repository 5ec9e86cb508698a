import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { EVERYONE } from '../../games/index.js';
import { tryLock } from '../../platform/database/try-lock.js';
import type { Figures, HeadToHead } from './figures.dto.js';

/** The job that adds a finished game's results to the sums. */
export const FIGURES_JOB = 'figures';

/** A table of sums over `results`, which holds every game but those whose job still waits. */
interface Sums {
  table: string;
  keys: string;
  /** Each column, and what one result adds to it. */
  adds: Record<string, string>;
  join: string;
}

const FIGURES: Sums = {
  table: 'figures',
  keys: 'user_id, viewer_id, with_bots, size',
  adds: {
    games: '1',
    wins: '(place = 1)::int',
    turns: 'turns',
    misses: 'misses',
    played_out: 'played_out::int',
    score: 'score * played_out::int',
    penalties: 'penalties * played_out::int',
  },
  join: '',
};

const MEETINGS: Sums = {
  table: 'meetings',
  keys: 'user_id, viewer_id, opponent_id, with_bots',
  adds: {
    ahead: '(place < their_place)::int',
    level: '(place = their_place)::int',
    behind: '(place > their_place)::int',
  },
  join: `JOIN (SELECT game_id, user_id AS opponent_id, place AS their_place FROM results) theirs
    ON theirs.game_id = mine.game_id AND opponent_id <> user_id`,
};

const WAITING = `SELECT (data ->> 'gameId')::uuid FROM jobs WHERE kind = '${FIGURES_JOB}'`;
const LOCK = `hashtext('goat-n-goat figures')`;

function columnsOf({ keys, adds }: Sums): string {
  return [keys, ...Object.keys(adds)].join(', ');
}

/**
 * The rows for the results that meet `condition`. A public game counts for everyone, and a private
 * one for each of its players, so an asker's own rows and everyone's hold just what they may see.
 */
function sumOver({ keys, adds, join }: Sums, condition: string): string {
  const sums = Object.entries(adds).map(([column, term]) => `sum(${term})::int AS ${column}`);
  return `
    SELECT ${keys}, ${sums.join(', ')} FROM (SELECT * FROM results WHERE user_id IS NOT NULL AND ${condition}) mine
    CROSS JOIN LATERAL (
      SELECT '${EVERYONE}'::uuid AS viewer_id WHERE mine.is_public
      UNION ALL
      SELECT user_id FROM players WHERE game_id = mine.game_id AND user_id IS NOT NULL AND NOT mine.is_public
    ) viewers ${join}
    GROUP BY ${keys}`;
}

/** Player $1's rows for the games that asker $2 may see, those that have only just ended included. */
function visible(sums: Sums): string {
  return `
    SELECT * FROM (
      SELECT ${columnsOf(sums)} FROM ${sums.table} UNION ALL ${sumOver(sums, `game_id = ANY(ARRAY(${WAITING}))`)}
    ) sums WHERE user_id = $1 AND viewer_id IN ('${EVERYONE}', $2)`;
}

function meetings(games: string): string {
  const fields = Object.keys(MEETINGS.adds).map(
    (sum) => `'${sum}', coalesce(sum(${sum}) FILTER (WHERE ${games}), 0)`,
  );
  return `json_build_object(${fields.join(', ')})`;
}

const BY_SIZE = `
  SELECT with_bots AS "withBots", size, sum(games)::int AS games, sum(wins)::int AS wins,
    sum(turns)::int AS turns, sum(misses)::int AS misses, sum(played_out)::int AS "playedOut",
    sum(score)::float8 / nullif(sum(played_out), 0) AS "meanScore",
    sum(penalties)::float8 / nullif(sum(played_out), 0) AS "meanPenalties"
  FROM (${visible(FIGURES)}) mine GROUP BY with_bots, size ORDER BY size`;

// The limit comes after the join that drops deleted users, which stops as soon as the page is full.
const OPPONENTS = `
  SELECT json_build_object('id', opponent_id, 'name', name) AS opponent, "withoutBots", "withBots"
  FROM (
    SELECT opponent_id, sum(ahead + level + behind) AS games,
      ${meetings('NOT with_bots')} AS "withoutBots", ${meetings('with_bots')} AS "withBots"
    FROM (${visible(MEETINGS)}) mine WHERE $3::uuid IS NULL OR opponent_id = $3
    GROUP BY opponent_id ORDER BY games DESC, opponent_id
  ) met, LATERAL (SELECT name FROM users WHERE id = opponent_id AND name IS NOT NULL AND NOT suspended LIMIT 1) living
  ORDER BY games DESC, opponent_id OFFSET $4 LIMIT $5`;

const CALLED_OFF = `
  SELECT count(*)::int FROM call_offs c JOIN games g ON g.id = game_id
  WHERE user_id = $1
    AND (visibility = 'public' OR EXISTS (SELECT FROM players WHERE game_id = g.id AND user_id = $2))`;

export type SizeRow = Figures['bySize'][number] &
  Pick<Figures, 'turns' | 'misses'> & { withBots: boolean };

export interface WrongSum {
  table: string;
  userId: string;
  stored: object | null;
  expected: object | null;
}

@Injectable()
export class FiguresRepository {
  constructor(private readonly database: DataSource) {}

  bySize(userId: string, askerId?: string): Promise<SizeRow[]> {
    return this.database.query(BY_SIZE, [userId, askerId]);
  }

  async calledOff(userId: string, askerId?: string): Promise<number> {
    return (await this.database.query<[{ count: number }]>(CALLED_OFF, [userId, askerId]))[0].count;
  }

  opponents(
    ids: { user: string; asker?: string; only?: string },
    offset: number,
    limit: number,
  ): Promise<HeadToHead[]> {
    return this.database.query(OPPONENTS, [ids.user, ids.asker, ids.only, offset, limit]);
  }

  /** Whoever adds to the sums must have this lock. */
  tryLock(transaction: EntityManager): Promise<boolean> {
    return tryLock(transaction, LOCK);
  }

  async add(transaction: EntityManager, gameIds: string[]): Promise<void> {
    for (const sums of [FIGURES, MEETINGS]) {
      const { table, keys, adds } = sums;
      const more = Object.keys(adds).map((sum) => `${sum} = ${table}.${sum} + excluded.${sum}`);
      await transaction.query(
        `INSERT INTO ${table} (${columnsOf(sums)}) ${sumOver(sums, 'game_id = ANY($1)')}
         ON CONFLICT (${keys}) DO UPDATE SET ${more.join(', ')}`,
        [gameIds],
      );
    }
  }

  /** Compares the sums with `results`, which the audit compares with the logs. */
  wrongSums(): Promise<WrongSum[]> {
    const wrong = (sums: Sums): string => `
      SELECT '${sums.table}' AS table, user_id AS "userId", to_json(stored) AS stored, to_json(expected) AS expected
      FROM (SELECT ${columnsOf(sums)} FROM ${sums.table}) stored
      FULL JOIN (${sumOver(sums, `game_id NOT IN (${WAITING})`)}) expected USING (${sums.keys})
      WHERE stored IS DISTINCT FROM expected`;
    return this.database.query(`${wrong(FIGURES)} UNION ALL ${wrong(MEETINGS)}`);
  }

  /** Readers see the old sums until the commit. */
  sumAfresh(): Promise<void> {
    return this.database.transaction(async (transaction) => {
      await transaction.query(`SELECT pg_advisory_xact_lock(${LOCK})`);
      for (const sums of [FIGURES, MEETINGS]) {
        await transaction.query(`DELETE FROM ${sums.table}`);
        await transaction.query(
          `INSERT INTO ${sums.table} (${columnsOf(sums)}) ${sumOver(sums, `game_id NOT IN (${WAITING})`)}`,
        );
      }
    });
  }
}
