import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { v7 as uuid } from 'uuid';
import type { Caller } from '../../accounts/caller.js';
import { DEFAULT_RULES } from '../../engine/index.js';
import { Problem } from '../../platform/problems/problem.js';
import { sameSecret } from '../../platform/secrets.js';
import { Time } from '../../platform/time.js';
import { type GameDto, showGame } from '../shapes/game.dto.js';
import { Game } from '../store/game.entity.js';
import { Listing, PUBLIC_SHELF } from '../store/listing.entity.js';
import { noSuchGame, sitterOf } from '../store/table.js';
import { Tables } from '../store/tables.js';
import type { Joining, NewGame } from './lobby.dto.js';
import { Seating } from './seating.js';

@Injectable()
export class Lobby {
  constructor(
    private readonly database: DataSource,
    private readonly tables: Tables,
    private readonly seating: Seating,
    private readonly time: Time,
  ) {}

  async create(me: Caller, { players, visibility = 'private', rules }: NewGame): Promise<GameDto> {
    const game: Game = {
      id: uuid(),
      creatorId: me.id,
      size: players,
      visibility,
      invite: visibility === 'private' ? newInvite() : null,
      rules: Object.assign({ ...DEFAULT_RULES }, rules),
      createdAt: this.time.now(),
    };
    await this.database.transaction(async (transaction) => {
      await transaction.insert(Game, game);
      if (visibility === 'public') {
        await transaction.insert(Listing, { gameId: game.id, shelf: PUBLIC_SHELF, status: 'open' });
      }
      await this.seating.sit(transaction, game.id, me.id);
    });
    return showGame(await this.tables.load(game.id), me);
  }

  /** Joining twice is joining once, so a retry is safe. */
  async join(id: string, me: Caller, { invite }: Joining): Promise<GameDto> {
    await this.database.transaction(async (transaction) => {
      const table = await this.tables.lockSeats(transaction, id);
      if (sitterOf(table, me)) return;
      if (table.invite !== null && !sameSecret(table.invite, invite ?? '')) throw noSuchGame();
      if (table.version > 0) throw new Problem('game-full', 'Every seat is taken.');
      await this.seating.sit(transaction, id, me.id);
      await this.seating.dealIfFull(transaction, id);
    });
    return showGame(await this.tables.load(id), me);
  }
}

/** In hexadecimal, so that it survives being read out or typed in another case. */
function newInvite(): string {
  return randomBytes(12).toString('hex');
}
