import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { v7 as uuid } from 'uuid';
import { secureShuffle } from '../shuffle.js';
import { Listing } from '../store/listing.entity.js';
import { Player } from '../store/player.entity.js';
import { Tables } from '../store/tables.js';
import { WritePath } from '../write-path.js';

/** Changes who sits at an open table. The caller holds the table's lock. */
@Injectable()
export class Seating {
  constructor(
    private readonly tables: Tables,
    private readonly writePath: WritePath,
  ) {}

  async sit(transaction: EntityManager, gameId: string, userId: string): Promise<void> {
    await transaction.insert(Player, { id: uuid(), gameId, userId, seat: null });
    await transaction.insert(Listing, { gameId, shelf: userId, status: 'open' });
  }

  async dealIfFull(transaction: EntityManager, gameId: string): Promise<void> {
    const table = await this.tables.lockSeats(transaction, gameId);
    if (table.players.length < table.size) return;
    const players = secureShuffle(table.players).map((player, seat) => ({ ...player, seat }));
    await transaction.query(
      'UPDATE players SET seat = array_position($1, id) - 1 WHERE id = ANY($1::uuid[])',
      [players.map(({ id }) => id)],
    );
    await this.writePath.deal(transaction, { ...table, players });
  }
}
