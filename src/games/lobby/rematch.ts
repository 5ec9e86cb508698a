import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import type { Caller } from '../../accounts/caller.js';
import { Problem } from '../../platform/problems/problem.js';
import { newCode } from '../../platform/secrets.js';
import { Invitations } from '../invitations/invitations.js';
import type { GameDto } from '../shapes/game.dto.js';
import { Game } from '../store/game.entity.js';
import { requireDealt, requireSitter } from '../store/table.js';
import { Tables } from '../store/tables.js';
import { Lobby } from './lobby.js';
import { Seating } from './seating.js';

@Injectable()
export class Rematch {
  constructor(
    private readonly tables: Tables,
    private readonly seating: Seating,
    private readonly lobby: Lobby,
    private readonly invitations: Invitations,
  ) {}

  /** The first to ask opens the table and invites the rest. Whoever asks later joins it. */
  async ask(id: string, me: Caller): Promise<GameDto> {
    const newId = uuid();
    const { rematchId } = await this.tables.change(id, async (old, transaction) => {
      requireSitter(old, me);
      if (!requireDealt(old).ending) throw new Problem('game-not-over', 'Finish this game first.');
      if (
        old.rematchId &&
        (await transaction.existsBy(Game, { id: old.rematchId, cancelled: false }))
      )
        return;

      const { size, visibility, rules, turnSeconds, rated, players } = old;
      // With a code even if it is public, so that no stranger takes one of the seats.
      const invite = newCode();
      const settings = {
        id: newId,
        creatorId: me.id,
        size,
        visibility,
        invite,
        rules,
        turnSeconds,
        rated,
      };
      await this.seating.open(transaction, settings, {
        bots: players.flatMap(({ bot }) => (bot ? { level: bot } : [])),
      });
      const others = players.flatMap(({ userId }) => (userId && userId !== me.id ? userId : []));
      await this.invitations.send(transaction, newId, me.id, others);
      await transaction.update(Game, id, { rematchId: newId });
    });
    // A seat at the old game is as good as the code: an invitation may be used up, or never sent.
    const rematch = await this.tables.load(rematchId ?? newId);
    return this.lobby.join(rematch.id, me, { invite: rematch.invite });
  }
}
