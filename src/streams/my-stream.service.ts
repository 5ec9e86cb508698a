import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Caller } from '../accounts/caller.js';
import { ChatRepository } from '../chat/chat.repository.js';
import { topic } from '../platform/database/hints.js';
import { OpenStreamsService } from './open-streams.service.js';
import { type Snapshot, SnapshotsRepository } from './snapshots.repository.js';
import type { Feed } from './stream.js';
import type { GameUpdate, Update } from './streams.dto.js';

/** Messages at different tables may commit out of the order of their ids, by no more than this. */
const OVERLAP_MS = 10_000;

/** One user's news across all their games: the difference between one snapshot and the next. */
@Injectable()
export class MyStreamService {
  constructor(
    private readonly snapshots: SnapshotsRepository,
    private readonly chat: ChatRepository,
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
      const updates = before ? changes(before, now) : [stateOf(now)];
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
