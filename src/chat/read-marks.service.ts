import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { MAX as LAST_ID, NIL as FIRST_ID } from 'uuid';
import type { Caller } from '../accounts/caller.js';
import { holdAccount } from '../accounts/users.repository.js';
import { GameStore, requirePlayer } from '../games/index.js';
import { idIn, type Page, PAGE_SIZE, pageOf, type PageQuery } from '../platform/http/pages.js';
import type { GameReadMark, UnreadChat } from './chat.dto.js';
import { ReadMarksRepository } from './read-marks.repository.js';

@Injectable()
export class ReadMarksService {
  constructor(
    private readonly database: DataSource,
    private readonly marks: ReadMarksRepository,
    private readonly store: GameStore,
  ) {}

  async advance(gameId: string, me: Caller, messageId: number): Promise<void> {
    requirePlayer(await this.store.load(gameId), me);
    await this.database.transaction(async (transaction) => {
      await holdAccount(transaction, me);
      await this.marks.advance(transaction, { userId: me.id, gameId, messageId });
    });
  }

  async unread(me: Caller, query: PageQuery): Promise<Page<UnreadChat>> {
    const limit = query.limit ?? PAGE_SIZE;
    const rows = await this.marks.unread(me.id, idIn(query) ?? LAST_ID, limit + 1);
    return pageOf(rows, limit, ({ gameId }) => gameId);
  }

  async setBy(userId: string, query: PageQuery): Promise<Page<GameReadMark>> {
    const limit = query.limit ?? PAGE_SIZE;
    const rows = await this.marks.after(userId, idIn(query) ?? FIRST_ID, limit + 1);
    const marks = rows.map(({ gameId, messageId }) => ({ gameId, messageId }));
    return pageOf(marks, limit, ({ gameId }) => gameId);
  }
}
