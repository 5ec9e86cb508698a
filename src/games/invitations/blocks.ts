import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { NIL as FIRST_ID } from 'uuid';
import type { UserDto } from '../../accounts/accounts.dto.js';
import { holdAccount } from '../../accounts/account-lock.js';
import { Accounts } from '../../accounts/accounts.js';
import type { Caller } from '../../accounts/caller.js';
import { idIn, type Page, PAGE_SIZE, pageOf, type PageQuery } from '../../platform/http/pages.js';
import { Problem } from '../../platform/problems/problem.js';
import { Block } from './block.entity.js';
import { Invitation } from './invitation.entity.js';

@Injectable()
export class Blocks {
  constructor(
    private readonly database: DataSource,
    private readonly accounts: Accounts,
  ) {}

  async block(me: Caller, user: string): Promise<void> {
    const { id } = await this.accounts.require(user);
    if (id === me.id) throw Problem.invalid({ field: 'user', message: 'must be someone else' });
    await this.database.transaction(async (transaction) => {
      await holdAccount(transaction, me);
      // The lock waits for a deletion of the other account, which would not see this row.
      await transaction.query(
        `INSERT INTO blocks (user_id, blocked_id)
         SELECT $1, id FROM users WHERE id = $2 AND name IS NOT NULL FOR SHARE
         ON CONFLICT DO NOTHING`,
        [me.id, id],
      );
      await transaction.delete(Invitation, { userId: me.id, inviterId: id });
    });
  }

  async unblock(me: Caller, user: string): Promise<void> {
    const { id } = await this.accounts.require(user);
    await this.database.manager.delete(Block, { userId: me.id, blockedId: id });
  }

  async list(me: Pick<Caller, 'id'>, query: PageQuery): Promise<Page<UserDto>> {
    const limit = query.limit ?? PAGE_SIZE;
    const rows = await this.database.query<UserDto[]>(
      `SELECT u.id, u.name FROM blocks b JOIN users u ON u.id = b.blocked_id
       WHERE b.user_id = $1 AND b.blocked_id > $2 AND u.name IS NOT NULL ORDER BY b.blocked_id LIMIT $3`,
      [me.id, idIn(query) ?? FIRST_ID, limit + 1],
    );
    return pageOf(rows, limit, ({ id }) => id);
  }
}
