import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { type Caller, requireUnmuted } from '../accounts/caller.js';
import { holdAccount } from '../accounts/users.repository.js';
import { DAY, GameStore, requirePlayer } from '../games/index.js';
import { keyIn, type Page, PAGE_SIZE, pageOf, type PageQuery } from '../platform/http/pages.js';
import type { Attempt } from '../platform/idempotency/attempt.js';
import { IdempotencyService } from '../platform/idempotency/idempotency.service.js';
import { Problem } from '../platform/problems/problem.js';
import { type Limit, Throttle } from '../platform/throttle/throttle.js';
import { Time } from '../platform/time.js';
import { ChatNoticesService } from './chat-notices.service.js';
import type { ChatQuery, MessageDto } from './chat.dto.js';
import { ChatRepository } from './chat.repository.js';
import type { Room } from './message.entity.js';

const MESSAGES: Limit = { of: 'chat messages', most: 20, seconds: 60 };
const MESSAGES_A_DAY: Limit = { of: 'chat messages today', most: 1000, seconds: DAY };

/** Talk among those who sit at a table: before the deal, during the game and after it. */
@Injectable()
export class ChatService {
  constructor(
    private readonly database: DataSource,
    private readonly chat: ChatRepository,
    private readonly notices: ChatNoticesService,
    private readonly store: GameStore,
    private readonly throttle: Throttle,
    private readonly time: Time,
    private readonly idempotency: IdempotencyService,
  ) {}

  async post(gameId: string, me: Caller, text: string, attempt: Attempt): Promise<MessageDto> {
    const game = await this.store.load(gameId);
    requirePlayer(game, me);
    return this.say({ gameId }, me, text, attempt, (transaction, id) => {
      this.store.announce(game, transaction);
      return this.notices.owe(transaction, game, { id, authorId: me.id });
    });
  }

  /** The caller has checked who may talk in `room`. What `alongside` writes commits with the message. */
  async say(
    room: Room,
    me: Caller,
    text: string,
    attempt: Attempt,
    alongside?: (transaction: EntityManager, id: number) => Promise<void>,
  ): Promise<MessageDto> {
    requireUnmuted(me);
    await this.throttle.enforce(MESSAGES, me.id);
    await this.throttle.enforce(MESSAGES_A_DAY, me.id);
    const { id } = await this.idempotency.once(me.id, attempt, {
      create: (within = this.database.manager) =>
        within.transaction(async (transaction) => {
          await holdAccount(transaction, me);
          const message = {
            gameId: null,
            tournamentId: null,
            ...room,
            authorId: me.id,
            at: this.time.now(),
            text,
          };
          const id = await this.chat.addMessage(transaction, message);
          await alongside?.(transaction, id);
          return { id };
        }),
      find: (id) => Promise.resolve({ id: Number(id) }),
    });
    const [posted] = await this.chat.messagesByIds([id]);
    if (!posted) throw new Problem('unauthenticated', 'This account was deleted.');
    return posted;
  }

  async list(gameId: string, me: Caller, query: ChatQuery): Promise<Page<MessageDto>> {
    const page = await this.page({ gameId }, me.id, query);
    // After the read, so that whoever is leaving gets nothing that was said once they had gone.
    requirePlayer(await this.store.load(gameId), me);
    return page;
  }

  writtenBy(userId: string, query: PageQuery): Promise<Page<MessageDto>> {
    return this.page({ authorId: userId }, userId, query);
  }

  /** The caller has checked who may read it. */
  async page(
    of: Room | { authorId: string },
    readerId: string,
    query: ChatQuery,
  ): Promise<Page<MessageDto>> {
    const limit = query.limit ?? PAGE_SIZE;
    const after = keyIn(query, (key) => /^\d{1,10}$/.test(key)) ?? query.after ?? 0;
    return pageOf(
      await this.chat.messagesAfter(of, readerId, after, limit + 1),
      limit,
      ({ id }) => id,
    );
  }
}
