import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { isHeardBy } from '../accounts/blocks.repository.js';
import { INVITATION_COUNTS } from '../lobby/invitations.repository.js';
import { batched } from '../platform/database/batched.js';
import type { TournamentStatus } from '../tournaments/tournament.entity.js';

export interface OpenTable {
  /** Each player's user, by their `seatId`. */
  players: Record<string, string | null>;
  declined: string[];
}

/** How things stand for one user. */
export interface Snapshot {
  playing: string[];
  /** With each game's revision, which tells one turn of mine from my next. */
  waiting: Record<string, number>;
  invitedTo: string[];
  openTables: Record<string, OpenTable>;
  /** `entrants` is counted only before the start. */
  tournaments: Record<string, { status: TournamentStatus; round: number; entrants: number | null }>;
  messageIds: number[];
  newestMessageId: number;
}

// Who may read a table's chat is judged from its seats, and never from a projection.
const SNAPSHOTS = `
  SELECT
    ARRAY(SELECT game_id FROM listings WHERE viewer_id = me.id AND status = 'playing') AS playing,
    (SELECT coalesce(json_object_agg(game_id, revision), '{}')
      FROM clocks JOIN revisions USING (game_id) WHERE mover_id = me.id) AS waiting,
    ARRAY(SELECT game_id FROM invitations WHERE user_id = me.id AND NOT declined AND ${INVITATION_COUNTS}) AS "invitedTo",
    (SELECT coalesce(json_object_agg(l.game_id, json_build_object(
        'players', (SELECT json_object_agg(id, user_id) FROM players WHERE game_id = l.game_id),
        'declined', ARRAY(SELECT user_id FROM invitations WHERE game_id = l.game_id AND declined))), '{}')
      FROM listings l WHERE viewer_id = me.id AND status = 'open'
        AND EXISTS (SELECT FROM players WHERE game_id = l.game_id AND user_id = me.id)) AS "openTables",
    (SELECT coalesce(json_object_agg(t.id, json_build_object('status', t.status, 'round', round, 'entrants',
        CASE WHEN t.status = 'open' THEN (SELECT count(*) FROM entrants WHERE tournament_id = t.id AND status = 'entered') END)), '{}')
      FROM tournaments t WHERE t.id = ANY(ARRAY(
        SELECT id FROM tournaments WHERE organiser_id = me.id
        UNION SELECT tournament_id FROM entrants WHERE user_id = me.id AND status <> 'removed'))) AS tournaments,
    ARRAY(
      SELECT id FROM messages m WHERE id > me.after AND ${isHeardBy('me.id', 'm.author_id')}
        AND EXISTS (SELECT FROM players WHERE game_id = m.game_id AND user_id = me.id)
      ORDER BY id
    ) AS "messageIds",
    (SELECT coalesce(max(id), 0) FROM messages) AS "newestMessageId"
  FROM unnest($1::uuid[], $2::integer[]) WITH ORDINALITY AS me (id, after, n)
  ORDER BY n`;

@Injectable()
export class SnapshotsRepository {
  /** `after` is the id of a chat message. */
  readonly take = batched((asks: readonly { id: string; after: number | null }[]) =>
    this.database.query<Snapshot[]>(SNAPSHOTS, [
      asks.map(({ id }) => id),
      asks.map(({ after }) => after),
    ]),
  );

  constructor(private readonly database: DataSource) {}
}
