import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { batched, inOrderOf } from '../../platform/database/batched.js';
import { PreparedDatabase } from '../../platform/database/prepared-database.js';
import { Channel } from './channel.entity.js';

const ACTIVE = `
  SELECT c.id, c.user_id AS "userId", c.type, c.muted FROM channels c
  WHERE c.user_id = ANY($1) AND c.active AND NOT (SELECT suspended FROM users WHERE id = c.user_id)`;

export type ActiveChannel = Pick<Channel, 'id' | 'userId' | 'type' | 'muted'>;

@Injectable()
export class ChannelsRepository {
  /** A suspended user has none. */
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
    return transaction.find(Channel, { where, order: { id: 'ASC' } });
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
