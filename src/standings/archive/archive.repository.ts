import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { MAX as LAST_ID } from 'uuid';
import { EVERYONE, isWatchableBy } from '../../games/index.js';
import type { ArchivedGame } from './archive.dto.js';

export type ArchiveRow = Omit<ArchivedGame, 'endedAt'> & { endedAt: Date };

// Privacy is judged from primary data, and before the limit, so that a cursor gives nothing away.
const SEARCH = `
  WITH page AS (
    SELECT DISTINCT ended_at, game_id
    FROM unnest($1::uuid[]) AS viewers (wanted), unnest($2::text[]) AS variants (kind), LATERAL (
      SELECT ended_at, game_id FROM archive a
      WHERE viewer_id = wanted AND variant = kind
        AND ended_at >= $3 AND ended_at < $4 AND (ended_at, game_id) < ($5, $6)
        AND ($7::uuid IS NULL OR (
          SELECT true FROM players WHERE game_id = a.game_id AND user_id = $7 AND user_id <> wanted))
        AND (wanted IN ($8, '${EVERYONE}') OR (SELECT ${isWatchableBy('$8')} FROM games g WHERE id = a.game_id))
      ORDER BY ended_at DESC, game_id DESC LIMIT $9
    ) newest
    ORDER BY ended_at DESC, game_id DESC LIMIT $9
  )
  SELECT g.id, ended_at AS "endedAt", visibility, rated, rules, seats.*
  FROM page JOIN games g ON g.id = page.game_id, LATERAL (
    SELECT bool_or(played_out) AS "playedOut", json_agg(json_build_object(
      'seat', seat, 'id', u.id, 'name', u.name, 'bot', bot,
      'score', score, 'place', place, 'penalties', penalties, 'left', leave_reason) ORDER BY seat) AS players
    FROM results JOIN players p USING (game_id, seat)
    LEFT JOIN users u ON u.id = p.user_id AND u.name IS NOT NULL AND NOT u.suspended
    WHERE game_id = g.id HAVING count(*) > 0
  ) seats
  WHERE ${isWatchableBy('$8')}
  ORDER BY ended_at DESC, g.id DESC`;

const BY_GAMES = `
  SELECT id FROM unnest($1::uuid[]) AS id ORDER BY (
    SELECT sum(games) FROM figures WHERE user_id = id AND viewer_id IN ('${EVERYONE}', id)
  ) NULLS FIRST`;

export interface ArchiveSearch {
  /** Whose entries are searched, and for which kinds of table. */
  viewerIds: string[];
  variants: string[];
  since?: string;
  before?: string;
  /** The last game of the page before. */
  after?: { endedAt: Date; id: string };
  opponentId?: string;
  askerId?: string;
  limit: number;
}

@Injectable()
export class ArchiveRepository {
  constructor(private readonly database: DataSource) {}

  search({
    viewerIds,
    variants,
    since,
    before,
    after,
    opponentId,
    askerId,
    limit,
  }: ArchiveSearch): Promise<ArchiveRow[]> {
    const period = [since ? new Date(since) : '-infinity', before ? new Date(before) : 'infinity'];
    const cursor = [after?.endedAt ?? 'infinity', after?.id ?? LAST_ID];
    return this.database.query(SEARCH, [
      viewerIds,
      variants,
      ...period,
      ...cursor,
      opponentId,
      askerId,
      limit,
    ]);
  }

  async fewestGamesFirst(userIds: string[]): Promise<string[]> {
    return (await this.database.query<{ id: string }[]>(BY_GAMES, [userIds])).map(({ id }) => id);
  }
}
