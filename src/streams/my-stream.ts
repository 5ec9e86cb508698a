import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { DataSource } from 'typeorm';
import type { Caller } from '../accounts/caller.js';
import { Chat } from '../chat/chat.js';
import { batched } from '../platform/database/batched.js';
import { topic } from '../platform/hints.js';
import { OpenStreams } from './open-streams.js';
import type { Feed } from './stream.js';
import type { GameUpdate, Update } from './streams.dto.js';

interface Snapshot {
  playing: string[];
  /** With the revision of each clock, which tells one turn of mine from my next. */
  waiting: Record<string, number>;
  invitedTo: string[];
  messageIds: number[];
  newestMessageId: number;
}

const SELECT_SNAPSHOTS = `
  SELECT ARRAY(SELECT game_id FROM listings WHERE shelf = me.id AND status = 'playing') AS playing,
    (SELECT coalesce(json_object_agg(game_id, revision), '{}') FROM clocks WHERE mover_id = me.id) AS waiting,
    ARRAY(SELECT game_id FROM invitations WHERE user_id = me.id AND NOT declined) AS "invitedTo",
    ARRAY(
      SELECT id FROM messages m WHERE id > me.after
        AND EXISTS (SELECT FROM listings WHERE game_id = m.game_id AND shelf = me.id) ORDER BY id
    ) AS "messageIds",
    (SELECT coalesce(max(id), 0) FROM messages) AS "newestMessageId"
  FROM unnest($1::uuid[], $2::integer[]) WITH ORDINALITY AS me (id, after, n) ORDER BY n`;

/** Messages at different tables may commit out of the order of their ids, by no more than this. */
const OVERLAP_MS = 10_000;

/** One user's news across all their games: the difference between one snapshot and the next. */
@Injectable()
export class MyStream {
  private readonly snapshot = batched((asks: readonly { id: string; after: number | null }[]) =>
    this.database.query<Snapshot[]>(SELECT_SNAPSHOTS, [
      asks.map(({ id }) => id),
      asks.map(({ after }) => after),
    ]),
  );

  constructor(
    private readonly database: DataSource,
    private readonly chat: Chat,
    private readonly streams: OpenStreams,
  ) {}

  open(reply: FastifyReply, me: Caller): void {
    this.streams.open(reply, me, topic.user(me.id), this.feed(me.id));
  }

  private feed(id: string): Feed {
    let before: Snapshot | undefined;
    let after: number | null = null;
    let mark = { id: 0, at: -Infinity };
    return async (stream) => {
      const now = await this.snapshot({ id, after });
      const updates = before ? changes(before, now) : [stateOf(now)];
      const messages = await this.chat.byIds(missing(now.messageIds, before?.messageIds ?? []));
      for (const update of updates) stream.send(update);
      for (const message of messages) stream.send({ type: 'chat', message } satisfies Update);

      before = now;
      if (performance.now() - mark.at > OVERLAP_MS) {
        after = after === null ? now.newestMessageId : mark.id;
        mark = { id: now.newestMessageId, at: performance.now() };
      }
      return true;
    };
  }
}

function stateOf({ playing, waiting, invitedTo }: Snapshot): Update {
  return { type: 'state', playing, waiting: Object.keys(waiting), invitedTo };
}

function changes(before: Snapshot, now: Snapshot): Update[] {
  const waiting = Object.keys(now.waiting);
  const changed: [GameUpdate['type'], string[]][] = [
    ['invited', missing(now.invitedTo, before.invitedTo)],
    ['invitation-gone', missing(before.invitedTo, now.invitedTo)],
    ['game-started', missing(now.playing, before.playing)],
    ['turn-over', missing(Object.keys(before.waiting), waiting)],
    ['your-turn', waiting.filter((id) => now.waiting[id] !== before.waiting[id])],
    ['game-over', missing(before.playing, now.playing)],
  ];
  return changed.flatMap(([type, ids]) => ids.map((gameId) => ({ type, gameId })));
}

/** The items that `others` lacks. */
function missing<T>(items: T[], others: T[]): T[] {
  const present = new Set(others);
  return items.filter((item) => !present.has(item));
}
