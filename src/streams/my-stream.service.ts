import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Caller } from '../accounts/caller.js';
import { ChatRepository } from '../chat/chat.repository.js';
import { GameStore } from '../games/index.js';
import { topic } from '../platform/database/hints.js';
import { OpenStreamsService } from './open-streams.service.js';
import { type Snapshot, SnapshotsRepository } from './snapshots.repository.js';
import type { Feed } from './stream.js';
import type { Update } from './streams.dto.js';
import { changes, gamesToLoad, missing, stateOf } from './updates.js';

/** Messages at different tables may commit out of the order of their ids, by no more than this. */
const OVERLAP_MS = 10_000;

/** One user's news across all their games: the difference between one snapshot and the next. */
@Injectable()
export class MyStreamService {
  constructor(
    private readonly snapshots: SnapshotsRepository,
    private readonly chat: ChatRepository,
    private readonly store: GameStore,
    private readonly streams: OpenStreamsService,
  ) {}

  open(reply: FastifyReply, me: Caller): void {
    this.streams.open(reply, me, topic.user(me.id), this.feed(me.id));
  }

  private feed(id: string): Feed {
    let before: Snapshot | undefined;
    let after: number | null = null;
    let mark = { id: 0, at: -Infinity };
    return async (stream) => {
      const now = await this.snapshots.take({ id, after });
      const updates = before ? await this.updatesBetween(before, now, id) : [stateOf(now)];
      const messages = await this.chat.messagesByIds(
        missing(now.messageIds, before?.messageIds ?? []),
      );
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

  private async updatesBetween(before: Snapshot, now: Snapshot, id: string): Promise<Update[]> {
    const games = await this.store.loadMany(gamesToLoad(before, now));
    return changes(before, now, new Map(games.flatMap((game) => (game ? [[game.id, game]] : []))), {
      id,
    });
  }
}
