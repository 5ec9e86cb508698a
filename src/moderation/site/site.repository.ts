import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { SiteChange } from './site.dto.js';
import { SiteEntity } from './site.entity.js';

@Injectable()
export class SiteRepository {
  constructor(private readonly database: DataSource) {}

  find(): Promise<SiteEntity | null> {
    return this.database.manager.findOneBy(SiteEntity, { id: true });
  }

  async change(transaction: EntityManager, { name, announcement }: SiteChange): Promise<void> {
    await transaction.query(
      `INSERT INTO site (id, name, announcement) VALUES (true, coalesce($1, ''), coalesce($2, ''))
       ON CONFLICT (id) DO UPDATE SET name = coalesce($1, site.name), announcement = coalesce($2, site.announcement)`,
      [name, announcement],
    );
  }
}
