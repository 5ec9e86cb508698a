import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager } from 'typeorm';
import type { UserDto } from '../accounts/accounts.dto.js';
import type { Block } from '../accounts/block.entity.js';
import { isHeardBy } from '../accounts/blocks.repository.js';
import { isAtOddsWithTable } from '../games/index.js';
import { deleteInParts } from '../platform/database/delete-in-parts.js';
import { PreparedDatabase } from '../platform/database/prepared-database.js';
import { Invitation } from './invitation.entity.js';
import type { Guest } from './invitations.dto.js';

/** An invitation stands while its table is open, and until its guest sits there. */
const STANDS = `
  EXISTS (SELECT FROM games WHERE id = invitations.game_id AND expires_at IS NOT NULL)
  AND NOT EXISTS (SELECT FROM players WHERE game_id = invitations.game_id AND user_id = invitations.user_id)`;

/** Its guest sees it only while they could take it up. */
export const INVITATION_COUNTS = `NOT invitations.dropped AND ${STANDS} AND NOT ${isAtOddsWithTable('invitations.user_id', 'invitations.game_id')}`;

// The lock waits for a deletion of a guest's account, which would not see these rows.
const ADD = `
  INSERT INTO invitations (user_id, game_id, inviter_id, declined, dropped)
  SELECT id, $1, $2, false, EXISTS (SELECT FROM blocks WHERE user_id = users.id AND blocked_id = $2)
  FROM users WHERE id = ANY($3) AND name IS NOT NULL FOR SHARE
  ON CONFLICT (user_id, game_id) DO UPDATE SET inviter_id = $2, dropped = false
    WHERE invitations.dropped AND NOT invitations.declined AND NOT excluded.dropped
  RETURNING user_id AS id, dropped`;

const GUESTS = `
  SELECT json_build_object('id', id, 'name', name) AS "user", declined,
    CASE WHEN ${isHeardBy('$4', 'users.id')} THEN reason END AS reason
  FROM invitations JOIN users ON id = user_id
  WHERE game_id = $1 AND id > $2 AND ${STANDS} ORDER BY id LIMIT $3`;

const SENT_TO = `
  SELECT game_id AS "gameId", json_build_object('id', id, 'name', name) AS "from", declined, reason
  FROM invitations JOIN users ON id = inviter_id AND name IS NOT NULL
  WHERE user_id = $1 AND ${INVITATION_COUNTS}`;

export interface ReceivedInvitation {
  gameId: string;
  from: UserDto;
  declined: boolean;
  reason: string | null;
}

@Injectable()
export class InvitationsRepository {
  constructor(
    private readonly database: DataSource,
    private readonly prepared: PreparedDatabase,
  ) {}

  async find(gameId: string, userId: string): Promise<ReceivedInvitation | undefined> {
    return (
      await this.prepared.query<ReceivedInvitation[]>(`${SENT_TO} AND game_id = $2`, [
        userId,
        gameId,
      ])
    )[0];
  }

  /** Newest first. */
  sentTo(
    userId: string,
    before: string,
    limit: number,
    withDeclined: boolean,
  ): Promise<ReceivedInvitation[]> {
    return this.database.query(
      `${SENT_TO} AND game_id < $2 AND ($4 OR NOT declined) ORDER BY game_id DESC LIMIT $3`,
      [userId, before, limit, withDeclined],
    );
  }

  guestsOf(gameId: string, readerId: string, after: string, limit: number): Promise<Guest[]> {
    return this.database.query(GUESTS, [gameId, after, limit, readerId]);
  }

  /** Answers with the guests who were not asked before, and have not blocked the inviter. */
  async add(
    transaction: EntityManager,
    gameId: string,
    inviterId: string,
    guestIds: string[],
  ): Promise<string[]> {
    const added = await transaction.query<{ id: string; dropped: boolean }[]>(ADD, [
      gameId,
      inviterId,
      guestIds,
    ]);
    return added.flatMap(({ id, dropped }) => (dropped ? [] : id));
  }

  wasDeclined(transaction: EntityManager, gameId: string, userId: string): Promise<boolean> {
    return transaction.existsBy(Invitation, { gameId, userId, declined: true });
  }

  async decline(
    transaction: EntityManager,
    gameId: string,
    userId: string,
    reason: string | null,
  ): Promise<void> {
    await transaction.update(
      Invitation,
      { gameId, userId, declined: false },
      { declined: true, reason },
    );
  }

  async remove(transaction: EntityManager, gameId: string, userIds: string[]): Promise<void> {
    await transaction.delete(Invitation, { gameId, userId: Any(userIds) });
  }

  async dropBlocked(transaction: EntityManager, { userId, blockedId }: Block): Promise<void> {
    await transaction.update(Invitation, { userId, inviterId: blockedId }, { dropped: true });
  }

  removeLapsed(): Promise<void> {
    return deleteInParts(this.database, 'invitations', `NOT (${STANDS})`, []);
  }

  async erase(transaction: EntityManager, userId: string): Promise<Invitation[]> {
    const where = [{ userId }, { inviterId: userId }];
    const invitations = await transaction.findBy(Invitation, where);
    await transaction.delete(Invitation, where);
    return invitations;
  }
}
