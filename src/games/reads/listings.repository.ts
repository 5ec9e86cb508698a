import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { PreparedDatabase } from '../../platform/database/prepared-database.js';
import type { Status } from '../game.js';
import { Listing } from './listing.entity.js';
import type { GameOrder, GamesQuery } from './reads.dto.js';

/** In SQL: whether a user has blocked, or is blocked by, anyone who sits at a table. */
export function isAtOddsWithTable(userId: string, gameId: string): string {
  return `EXISTS (
    SELECT FROM players seated JOIN blocks b
      ON (b.user_id, b.blocked_id) IN ((seated.user_id, ${userId}), (${userId}, seated.user_id))
    WHERE seated.game_id = ${gameId})`;
}

// $6 is the asker. Every filter comes before the limit, so that a page is full if it can be.
const MATCHES = `
  viewer_id = wanted AND ($4::text IS NULL OR status = $4)
  AND EXISTS (SELECT FROM listings WHERE game_id = l.game_id AND viewer_id = ANY($2))
  AND ($7::text IS NULL OR (SELECT origin FROM games WHERE id = l.game_id) = $7)
  AND ($8::boolean IS NULL OR $8 = EXISTS (SELECT FROM players WHERE game_id = l.game_id AND user_id = $6))
  AND ($9::boolean IS NULL OR $9 = EXISTS (SELECT FROM clocks WHERE game_id = l.game_id AND mover_id = $6))
  AND ($10::boolean IS NULL OR $10 = (
    SELECT expires_at IS NOT NULL AND invite IS NULL AND array_position(barred, $6) IS NULL
      AND size > cardinality(array_remove(held, $6)) + (SELECT count(*) FROM players WHERE game_id = g.id)
      AND NOT EXISTS (SELECT FROM players WHERE game_id = g.id AND user_id = $6)
      AND NOT ${isAtOddsWithTable('$6', 'g.id')}
    FROM games g WHERE id = l.game_id))`;

const SEARCHES: Record<GameOrder, string> = {
  opened: searchBy('game_id < $3', 'game_id DESC'),
  ended: searchBy(
    `ended_at IS NOT NULL AND (ended_at, game_id) <
      (coalesce((SELECT max(ended_at) FROM listings WHERE game_id = $3), 'infinity'), $3)`,
    'ended_at DESC, game_id DESC',
  ),
};

function searchBy(afterCursor: string, order: string): string {
  return `
    SELECT DISTINCT game_id AS id, ended_at FROM unnest($1::uuid[]) AS wanted, LATERAL (
      SELECT game_id, ended_at FROM listings l WHERE ${afterCursor} AND ${MATCHES}
      ORDER BY ${order} LIMIT $5
    ) found
    ORDER BY ${order} LIMIT $5`;
}

interface Search extends GamesQuery {
  /** Games that are listed for one of these, and also for one of `visibleTo`. */
  listedFor: (string | undefined)[];
  visibleTo: string[];
  askerId: string | undefined;
  /** The last game of the page before. */
  after: string;
}

@Injectable()
export class ListingsRepository {
  constructor(
    private readonly database: DataSource,
    private readonly prepared: PreparedDatabase,
  ) {}

  search(search: Search): Promise<{ id: string }[]> {
    const {
      listedFor,
      visibleTo,
      after,
      status,
      limit,
      askerId,
      origin,
      seated,
      myTurn,
      joinable,
    } = search;
    return this.database.query(SEARCHES[search.order ?? 'opened'], [
      listedFor,
      visibleTo,
      after,
      status,
      limit,
      askerId,
      origin,
      seated,
      myTurn,
      joinable,
    ]);
  }

  count(viewerId: string, status: Status): Promise<number> {
    return this.prepared.manager.countBy(Listing, { viewerId, status });
  }
}
