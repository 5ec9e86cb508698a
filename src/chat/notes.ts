import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, MoreThan } from 'typeorm';
import { NIL as FIRST_ID } from 'uuid';
import { holdAccount } from '../accounts/account-lock.js';
import type { Caller } from '../accounts/caller.js';
import { requireSitter } from '../games/store/table.js';
import { Tables } from '../games/store/tables.js';
import { idIn, type Page, PAGE_SIZE, pageOf, type PageQuery } from '../platform/http/pages.js';
import type { GameNotes, NotesDto } from './chat.dto.js';
import { Note } from './note.entity.js';

@Injectable()
export class Notes {
  constructor(
    private readonly database: DataSource,
    private readonly tables: Tables,
  ) {}

  async read(gameId: string, me: Caller): Promise<NotesDto> {
    requireSitter(await this.tables.load(gameId), me);
    const note = await this.database.manager.findOneBy(Note, { userId: me.id, gameId });
    return { text: note?.text ?? '' };
  }

  async write(gameId: string, me: Caller, text: string): Promise<NotesDto> {
    requireSitter(await this.tables.load(gameId), me);
    const key = { userId: me.id, gameId };
    await this.database.transaction(async (transaction) => {
      await holdAccount(transaction, me);
      if (text === '') await transaction.delete(Note, key);
      else await transaction.upsert(Note, { ...key, text }, ['userId', 'gameId']);
    });
    return { text };
  }

  async writtenBy(userId: string, query: PageQuery): Promise<Page<GameNotes>> {
    const limit = query.limit ?? PAGE_SIZE;
    const rows = await this.database.manager.find(Note, {
      where: { userId, gameId: MoreThan(idIn(query) ?? FIRST_ID) },
      order: { gameId: 'ASC' },
      take: limit + 1,
    });
    const notes = rows.map(({ gameId, text }) => ({ gameId, text }));
    return pageOf(notes, limit, ({ gameId }) => gameId);
  }

  async erase(transaction: EntityManager, userId: string): Promise<void> {
    await transaction.delete(Note, { userId });
  }
}
