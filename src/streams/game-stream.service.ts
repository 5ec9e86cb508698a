import { HttpStatus, Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Caller } from '../accounts/caller.js';
import type { GameEvent } from '../engine/index.js';
import { EventLog } from '../event-log/event-log.repository.js';
import {
  asAsked,
  type Game,
  GameStore,
  SentencesQuery,
  showEvent,
  statusOf,
  viewerAt,
} from '../games/index.js';
import { topic } from '../platform/database/hints.js';
import { Problem } from '../platform/problems/problem.js';
import { OpenStreamsService } from './open-streams.service.js';
import type { Feed } from './stream.js';
import { GameStreamQuery } from './streams.dto.js';

@Injectable()
export class GameStreamService {
  constructor(
    private readonly store: GameStore,
    private readonly log: EventLog<GameEvent>,
    private readonly streams: OpenStreamsService,
  ) {}

  async open(
    reply: FastifyReply,
    id: string,
    me: Caller | null,
    query: GameStreamQuery,
    lastEventId?: string,
  ): Promise<void> {
    const game = await this.store.loadFor(id, me);
    const from = lastEventId ? Number(lastEventId) : (query.after ?? 0);
    if (!/^\d*$/.test(lastEventId ?? '') || from > game.log.length) {
      const message = `must be a version of this game, from 0 to ${game.log.length}`;
      throw Problem.invalid({ field: lastEventId ? 'Last-Event-ID' : 'after', message });
    }
    // The one answer that makes EventSource stop without reporting a failure.
    if (isOver(game) && from === game.log.length) reply.status(HttpStatus.NO_CONTENT).send();
    else this.streams.open(reply, me, topic.game(id), this.feed(id, me, from, query));
  }

  /** Loading the game for its reader each time also ends the stream of one who has lost access. */
  private feed(id: string, me: Caller | null, sent: number, query: SentencesQuery): Feed {
    let revision: number | undefined;
    return async (stream) => {
      if (revision && revision === (await this.log.revisionOf(id))) return true;
      const game = await this.store.loadFor(id, me);
      // The database was restored. Reconnecting tells the reader so.
      if (game.log.length < sent) return false;
      for (const entry of game.log.slice(sent))
        stream.send(asAsked(showEvent(entry, viewerAt(game, me)), game, query), entry.version);
      [sent, revision] = [game.log.length, game.revision];
      return !isOver(game);
    };
  }
}

function isOver(game: Game): boolean {
  return ['finished', 'aborted'].includes(statusOf(game));
}
