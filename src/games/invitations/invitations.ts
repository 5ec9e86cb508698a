import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { MAX as LAST_ID } from 'uuid';
import type { UserDto } from '../../accounts/accounts.dto.js';
import { holdAccount } from '../../accounts/account-lock.js';
import { Accounts } from '../../accounts/accounts.js';
import type { Caller } from '../../accounts/caller.js';
import { Hints, topic } from '../../platform/hints.js';
import { idIn, type Page, PAGE_SIZE, pageOf, type PageQuery } from '../../platform/http/pages.js';
import { Problem } from '../../platform/problems/problem.js';
import { type Limit, Throttle } from '../../platform/throttle/throttle.js';
import { showGame } from '../shapes/game.dto.js';
import { requireOpen, requireSitter, sitterOf } from '../store/table.js';
import { Tables } from '../store/tables.js';
import { DAY } from '../time/game-time.js';
import { Invitation } from './invitation.entity.js';
import type { InvitationDto } from './invitations.dto.js';

const INVITATIONS: Limit = { of: 'invitations', most: 200, seconds: DAY };

@Injectable()
export class Invitations {
  constructor(
    private readonly database: DataSource,
    private readonly accounts: Accounts,
    private readonly tables: Tables,
    private readonly throttle: Throttle,
    private readonly hints: Hints,
  ) {}

  async invite(id: string, me: Caller, name: string): Promise<void> {
    const guest = await this.accounts.require(name);
    await this.throttle.enforce(INVITATIONS, me.id);
    await this.tables.change(id, async (table, transaction) => {
      await holdAccount(transaction, me);
      requireSitter(table, me);
      requireOpen(table);
      if (table.barred.includes(guest.id)) {
        throw new Problem('not-admitted', `${name} was removed from this table.`);
      }
      if (!sitterOf(table, guest)) await this.send(transaction, id, me.id, [guest.id]);
    });
    this.hints.send(topic.user(guest.id));
  }

  /** Passes over, without a sign, those who have blocked the inviter or were asked before. */
  async send(
    transaction: EntityManager,
    gameId: string,
    inviterId: string,
    guestIds: string[],
  ): Promise<void> {
    // The lock waits for a deletion of a guest's account, which would not see these rows.
    await transaction.query(
      `WITH invited AS (
         INSERT INTO invitations (user_id, game_id, inviter_id, declined)
         SELECT id, $1, $2, false FROM users WHERE id = ANY($3) AND name IS NOT NULL
           AND NOT EXISTS (SELECT FROM blocks WHERE user_id = users.id AND blocked_id = $2)
         FOR SHARE
         ON CONFLICT DO NOTHING RETURNING user_id
       )
       INSERT INTO outbox (user_id, game_id, version, kind) SELECT user_id, $1, 0, 'invited' FROM invited`,
      [gameId, inviterId, guestIds],
    );
  }

  async list(me: Pick<Caller, 'id'>, query: PageQuery): Promise<Page<InvitationDto>> {
    const limit = query.limit ?? PAGE_SIZE;
    const rows = await this.database.query<(UserDto & { gameId: string })[]>(
      `SELECT i.game_id AS "gameId", u.id, u.name FROM invitations i JOIN users u ON u.id = i.inviter_id
       WHERE i.user_id = $1 AND NOT i.declined AND u.name IS NOT NULL AND i.game_id < $2
       ORDER BY i.game_id DESC LIMIT $3`,
      [me.id, idIn(query) ?? LAST_ID, limit + 1],
    );
    const { items, nextCursor } = pageOf(rows, limit, ({ gameId }) => gameId);
    const invitations = await Promise.all(
      items.map(async ({ gameId, ...from }) => ({
        from,
        game: showGame(await this.tables.load(gameId), me),
      })),
    );
    // A table that was dealt in between is no longer this user's to see.
    return { items: invitations.filter(({ game }) => game.status === 'open'), nextCursor };
  }

  async decline(gameId: string, me: Caller): Promise<void> {
    const where = { gameId, userId: me.id };
    const { affected } = await this.database.manager.update(Invitation, where, { declined: true });
    if (!affected) throw new Problem('not-found', 'You have no invitation to that game.');
    this.hints.send(topic.user(me.id));
  }
}
