import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Share } from './share.entity.js';

@Injectable()
export class SharesRepository {
  constructor(private readonly database: DataSource) {}

  findBy(where: Omit<Share, 'code'> | Pick<Share, 'code'>): Promise<Share | null> {
    return this.database.manager.findOneBy(Share, where);
  }

  async addUnlessPresent(transaction: EntityManager, share: Share): Promise<void> {
    await transaction.createQueryBuilder().insert().into(Share).values(share).orIgnore().execute();
  }

  async remove(
    where: { userId: string; gameId?: string },
    transaction = this.database.manager,
  ): Promise<void> {
    await transaction.delete(Share, where);
  }
}
