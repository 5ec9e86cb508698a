import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, MoreThan } from 'typeorm';
import { isHeardBy } from '../accounts/blocks.repository.js';
import type { MessageDto } from './chat.dto.js';
import { Message, type Room } from './message.entity.js';
import { Note } from './note.entity.js';

type Row = Omit<MessageDto, 'at'> & { at: Date };

const MESSAGES = `
  SELECT m.id, m.game_id AS "gameId", m.tournament_id AS "tournamentId", json_build_object('id', u.id, 'name', u.name) AS author, m.at, m.text
  FROM messages m JOIN users u ON u.id = m.author_id`;

@Injectable()
export class ChatRepository {
  constructor(private readonly database: DataSource) {}

  /** A room's messages commit in the order of their ids, so a reader's `after` skips none. */
  async addMessage(transaction: EntityManager, message: Omit<Message, 'id'>): Promise<number> {
    await lock(transaction, `chat ${message.gameId ?? message.tournamentId ?? ''}`);
    const { identifiers } = await transaction.insert(Message, message);
    return (identifiers[0] as Pick<Message, 'id'>).id;
  }

  async messagesByIds(ids: number[]): Promise<MessageDto[]> {
    return ids.length === 0 ? [] : this.messages('m.id = ANY($1) ORDER BY m.id', [ids]);
  }

  /** Without the messages of those whom the reader has blocked. */
  messagesAfter(
    of: Room | { authorId: string },
    readerId: string,
    after: number | string,
    limit: number,
  ): Promise<MessageDto[]> {
    const [column, value] = 'authorId' in of ? ['author_id', of.authorId] : keyOf(of);
    return this.messages(
      `m.${column} = $1 AND m.id > $2::bigint AND ${isHeardBy('$4', 'm.author_id')} ORDER BY m.id LIMIT $3`,
      [value, after, limit, readerId],
    );
  }

  /** The ids of a message, and of up to `count` before it and after it. */
  async idsAround(room: Room, id: number, count: number): Promise<number[]> {
    const [column, value] = keyOf(room);
    const rows = await this.database.query<{ id: number }[]>(
      `(SELECT id FROM messages WHERE ${column} = $1 AND id <= $2 ORDER BY id DESC LIMIT $3 + 1)
     UNION (SELECT id FROM messages WHERE ${column} = $1 AND id > $2 ORDER BY id LIMIT $3)`,
      [value, id, count],
    );
    return rows.map((row) => row.id);
  }

  async removeMessages(transaction: EntityManager, which: { id: number } | Room): Promise<void> {
    await transaction.delete(Message, which);
  }

  findNote(userId: string, gameId: string): Promise<Note | null> {
    return this.database.manager.findOneBy(Note, { userId, gameId });
  }

  /** The text, which nobody else can change until the transaction ends. */
  async holdNote(transaction: EntityManager, userId: string, gameId: string): Promise<string> {
    await lock(transaction, `notes ${userId} ${gameId}`);
    return (await transaction.findOneBy(Note, { userId, gameId }))?.text ?? '';
  }

  notesAfter(userId: string, gameId: string, limit: number): Promise<Note[]> {
    const where = { userId, gameId: MoreThan(gameId) };
    return this.database.manager.find(Note, { where, order: { gameId: 'ASC' }, take: limit });
  }

  async saveNote(transaction: EntityManager, { text, ...key }: Note): Promise<void> {
    if (text === '') await transaction.delete(Note, key);
    else await transaction.upsert(Note, { ...key, text }, ['userId', 'gameId']);
  }

  async erase(transaction: EntityManager, userId: string): Promise<void> {
    await transaction.delete(Message, { authorId: userId });
    await transaction.delete(Note, { userId });
  }

  private async messages(where: string, values: unknown[]): Promise<MessageDto[]> {
    const rows = await this.database.query<Row[]>(`${MESSAGES} WHERE ${where}`, values);
    return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
  }
}

function keyOf(room: Room): [column: string, id: string] {
  return 'gameId' in room ? ['game_id', room.gameId] : ['tournament_id', room.tournamentId];
}

async function lock(transaction: EntityManager, name: string): Promise<void> {
  await transaction.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [
    `goat-n-goat ${name}`,
  ]);
}
