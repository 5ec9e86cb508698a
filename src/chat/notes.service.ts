import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { NIL as FIRST_ID } from 'uuid';
import type { Caller } from '../accounts/caller.js';
import { holdAccount } from '../accounts/users.repository.js';
import { GameStore, requirePlayer } from '../games/index.js';
import { idIn, type Page, PAGE_SIZE, pageOf, type PageQuery } from '../platform/http/pages.js';
import { Problem } from '../platform/problems/problem.js';
import type { GameNotes, NotesChange, NotesDto } from './chat.dto.js';
import { ChatRepository } from './chat.repository.js';

@Injectable()
export class NotesService {
  constructor(
    private readonly database: DataSource,
    private readonly chat: ChatRepository,
    private readonly store: GameStore,
  ) {}

  async read(gameId: string, me: Caller): Promise<NotesDto> {
    requirePlayer(await this.store.load(gameId), me);
    const note = await this.chat.findNote(me.id, gameId);
    return { text: note?.text ?? '' };
  }

  async write(gameId: string, me: Caller, { text, replaces }: NotesChange): Promise<NotesDto> {
    requirePlayer(await this.store.load(gameId), me);
    await this.database.transaction(async (transaction) => {
      await holdAccount(transaction, me);
      const stored = await this.chat.holdNote(transaction, me.id, gameId);
      // The same text again is a retry of a save that worked.
      if (replaces !== undefined && stored !== replaces && stored !== text)
        throw new Problem('notes-changed', 'These notes were changed elsewhere. Read them again.');
      await this.chat.saveNote(transaction, { userId: me.id, gameId, text });
    });
    return { text };
  }

  async writtenBy(userId: string, query: PageQuery): Promise<Page<GameNotes>> {
    const limit = query.limit ?? PAGE_SIZE;
    const rows = await this.chat.notesAfter(userId, idIn(query) ?? FIRST_ID, limit + 1);
    const notes = rows.map(({ gameId, text }) => ({ gameId, text }));
    return pageOf(notes, limit, ({ gameId }) => gameId);
  }
}
