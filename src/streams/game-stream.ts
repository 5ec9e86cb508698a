import { HttpStatus, Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Caller } from '../accounts/caller.js';
import { showEvent } from '../games/shapes/event.dto.js';
import { statusOf, type Table, viewerAt } from '../games/store/table.js';
import { Tables } from '../games/store/tables.js';
import { topic } from '../platform/hints.js';
import { Problem } from '../platform/problems/problem.js';
import { OpenStreams } from './open-streams.js';
import type { Feed } from './stream.js';

@Injectable()
export class GameStream {
  constructor(
    private readonly tables: Tables,
    private readonly streams: OpenStreams,
  ) {}

  async open(
    reply: FastifyReply,
    id: string,
    me: Caller | null,
    after = 0,
    lastEventId?: string,
  ): Promise<void> {
    const table = await this.tables.loadFor(id, me);
    const from = lastEventId ? Number(lastEventId) : after;
    if (!/^\d*$/.test(lastEventId ?? '') || from > table.version) {
      const message = `must be a version of this game, from 0 to ${table.version}`;
      throw Problem.invalid({ field: lastEventId ? 'Last-Event-ID' : 'after', message });
    }
    // The one answer that makes EventSource stop without reporting a failure.
    if (isOver(table) && from === table.version) reply.status(HttpStatus.NO_CONTENT).send();
    else this.streams.open(reply, me, topic.game(id), this.feed(id, me, from));
  }

  /** Loading the game for its reader each time also ends the stream of one who has lost access. */
  private feed(id: string, me: Caller | null, sent: number): Feed {
    return async (stream) => {
      const table = await this.tables.loadFor(id, me);
      // The database was restored. Reconnecting tells the reader so.
      if (table.version < sent) return false;
      const news = table.version > sent ? (await this.tables.history(table)).slice(sent) : [];
      for (const entry of news) stream.send(showEvent(entry, viewerAt(table, me)), entry.version);
      sent = table.version;
      return !isOver(table);
    };
  }
}

function isOver(table: Table): boolean {
  return ['finished', 'aborted'].includes(statusOf(table));
}
