import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager, type FindOptionsWhere, Raw } from 'typeorm';
import { batched, inOrderOf } from '../../platform/database/batched.js';
import { PreparedDatabase } from '../../platform/database/prepared-database.js';
import { Channel } from './channel.entity.js';

const isSignedIn = (tokenId: string): string =>
  `(${tokenId} IS NULL OR EXISTS (SELECT FROM tokens WHERE tokens.id = ${tokenId}))`;

const ACTIVE = `
  SELECT c.id, c.user_id AS "userId", c.type, c.target, c.secret, c.muted FROM channels c
  WHERE c.user_id = ANY($1) AND c.active AND NOT (SELECT suspended FROM users WHERE id = c.user_id)
    AND ${isSignedIn('c.token_id')}
  ORDER BY c.id`;

export type ActiveChannel = Pick<Channel, 'id' | 'userId' | 'type' | 'target' | 'secret' | 'muted'>;

@Injectable()
export class ChannelsRepository {
  /** Oldest first. A suspended user has none. */
  readonly activeOf = batched(async (userIds: readonly string[]) => {
    const byUser = new Map(userIds.map((id) => [id, [] as ActiveChannel[]]));
    for (const channel of await this.prepared.query<ActiveChannel[]>(ACTIVE, [
      [...byUser.keys()],
    ])) {
      byUser.get(channel.userId)?.push(channel);
    }
    return userIds.map((id) => byUser.get(id) ?? []);
  });

  readonly find = batched(async (ids: readonly string[]) =>
    inOrderOf(ids, await this.list({ id: Any(ids) }), ({ id }) => id),
  );

  constructor(
    private readonly database: DataSource,
    private readonly prepared: PreparedDatabase,
  ) {}

  /** Oldest first. */
  list(where: FindOptionsWhere<Channel>, transaction = this.database.manager): Promise<Channel[]> {
    return transaction.find(Channel, {
      where: { ...where, tokenId: Raw(isSignedIn) },
      order: { id: 'ASC' },
    });
  }

  listSignedOut(): Promise<Channel[]> {
    return this.database.manager.findBy(Channel, { tokenId: Raw((id) => `NOT ${isSignedIn(id)}`) });
  }

  findForUpdate(transaction: EntityManager, id: string): Promise<Channel | null> {
    return transaction.findOne(Channel, { where: { id }, lock: { mode: 'for_no_key_update' } });
  }

  async save(transaction: EntityManager, channel: Channel): Promise<void> {
    await transaction.upsert(Channel, channel, ['id']);
  }

  async update(
    where: FindOptionsWhere<Channel>,
    fields: Partial<Channel>,
    transaction = this.database.manager,
  ): Promise<boolean> {
    return Boolean((await transaction.update(Channel, where, fields)).affected);
  }

  /** Its deliveries and links go with it. */
  async remove(
    where: FindOptionsWhere<Channel>,
    transaction = this.database.manager,
  ): Promise<void> {
    await transaction.delete(Channel, where);
  }
}
