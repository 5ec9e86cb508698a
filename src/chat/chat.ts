import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { holdAccount } from '../accounts/account-lock.js';
import type { Caller } from '../accounts/caller.js';
import { requireSitter } from '../games/store/table.js';
import { Tables } from '../games/store/tables.js';
import { keyIn, type Page, PAGE_SIZE, pageOf, type PageQuery } from '../platform/http/pages.js';
import type { Attempt } from '../platform/idempotency/attempt.js';
import { Idempotency } from '../platform/idempotency/idempotency.js';
import { Problem } from '../platform/problems/problem.js';
import { type Limit, Throttle } from '../platform/throttle/throttle.js';
import { Time } from '../platform/time.js';
import type { ChatQuery, MessageDto } from './chat.dto.js';
import { Message } from './message.entity.js';

const MESSAGES: Limit = { of: 'chat messages', most: 20, seconds: 60 };

/** Talk among those who sit at a table: before the deal, during the game and after it. */
@Injectable()
export class Chat {
  constructor(
    private readonly database: DataSource,
    private readonly tables: Tables,
    private readonly throttle: Throttle,
    private readonly time: Time,
    private readonly idempotency: Idempotency,
  ) {}

  async post(gameId: string, me: Caller, text: string, attempt: Attempt): Promise<MessageDto> {
    await this.throttle.enforce(MESSAGES, me.id);
    let id = '';
    // Under the table's lock its messages commit in the order of their ids, so `after` skips none.
    await this.tables.change(gameId, async (table, transaction) => {
      requireSitter(table, me);
      await holdAccount(transaction, me);
      id = await this.idempotency.once(transaction, me.id, attempt, async () => {
        const message = { gameId, authorId: me.id, at: this.time.now(), text };
        const { identifiers } = await transaction.insert(Message, message);
        return String((identifiers[0] as Pick<Message, 'id'>).id);
      });
    });
    const [posted] = await this.byIds([Number(id)]);
    if (!posted) throw new Problem('unauthenticated', 'This account was deleted.');
    return posted;
  }

  async byIds(ids: number[]): Promise<MessageDto[]> {
    return ids.length === 0 ? [] : this.select('m.id = ANY($1) ORDER BY m.id', [ids]);
  }

  async list(gameId: string, me: Caller, query: ChatQuery): Promise<Page<MessageDto>> {
    const page = await this.page('game_id', gameId, query);
    // After the read, so that whoever is leaving gets nothing that was said once they had gone.
    requireSitter(await this.tables.load(gameId), me);
    return page;
  }

  writtenBy(userId: string, query: PageQuery): Promise<Page<MessageDto>> {
    return this.page('author_id', userId, query);
  }

  async erase(transaction: EntityManager, userId: string): Promise<void> {
    await transaction.delete(Message, { authorId: userId });
  }

  private async page(
    column: 'game_id' | 'author_id',
    value: string,
    query: ChatQuery,
  ): Promise<Page<MessageDto>> {
    const limit = query.limit ?? PAGE_SIZE;
    const after = keyIn(query, (key) => /^\d{1,10}$/.test(key)) ?? query.after ?? 0;
    const where = `m.${column} = $1 AND m.id > $2::bigint ORDER BY m.id LIMIT $3`;
    return pageOf(await this.select(where, [value, after, limit + 1]), limit, ({ id }) => id);
  }

  private async select(where: string, parameters: unknown[]): Promise<MessageDto[]> {
    const rows = await this.database.query<(Omit<MessageDto, 'at'> & { at: Date })[]>(
      `SELECT m.id, m.game_id AS "gameId", json_build_object('id', u.id, 'name', u.name) AS author,
         m.at, m.text
       FROM messages m JOIN users u ON u.id = m.author_id WHERE ${where}`,
      parameters,
    );
    return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
  }
}
