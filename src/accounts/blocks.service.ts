import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { NIL as FIRST_ID } from 'uuid';
import { idIn, type Page, PAGE_SIZE, pageOf, type PageQuery } from '../platform/http/pages.js';
import { Problem } from '../platform/problems/problem.js';
import type { UserDto } from './accounts.dto.js';
import { AccountsService } from './accounts.service.js';
import type { Block } from './block.entity.js';
import { BlocksRepository } from './blocks.repository.js';
import type { Caller } from './caller.js';
import { holdAccount } from './users.repository.js';

type BlockListener = (transaction: EntityManager, block: Block) => Promise<void>;

@Injectable()
export class BlocksService {
  private readonly listeners: BlockListener[] = [];

  constructor(
    private readonly database: DataSource,
    private readonly blocks: BlocksRepository,
    private readonly accounts: AccountsService,
  ) {}

  /** What `listener` writes commits with the block. */
  onBlock(listener: BlockListener): void {
    this.listeners.push(listener);
  }

  async block(me: Caller, user: string): Promise<void> {
    const { id } = await this.accounts.require(user, { evenSuspended: true });
    if (id === me.id) throw Problem.invalid({ field: 'user', message: 'must be someone else' });
    const block = { userId: me.id, blockedId: id };
    await this.database.transaction(async (transaction) => {
      await holdAccount(transaction, me);
      await this.blocks.add(transaction, block);
      for (const listener of this.listeners) await listener(transaction, block);
    });
  }

  async read(me: Caller, user: string): Promise<UserDto> {
    const { id, name } = await this.accounts.require(user);
    if (await this.blocks.exists({ userId: me.id, blockedId: id })) return { id, name };
    throw new Problem('not-found', `You have not blocked ${name}.`);
  }

  async unblock(me: Caller, user: string): Promise<void> {
    const { id } = await this.accounts.require(user, { evenSuspended: true });
    await this.blocks.remove({ userId: me.id, blockedId: id });
  }

  async list(me: Pick<Caller, 'id'>, query: PageQuery): Promise<Page<UserDto>> {
    const limit = query.limit ?? PAGE_SIZE;
    const users = await this.blocks.blockedBy(me.id, idIn(query) ?? FIRST_ID, limit + 1);
    return pageOf(users, limit, ({ id }) => id);
  }
}
