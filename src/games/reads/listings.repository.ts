import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { PreparedDatabase } from '../../platform/database/prepared-database.js';
import type { Status } from '../game.js';
import { Listing } from './listing.entity.js';

const NEWEST = `
  SELECT DISTINCT game_id AS id FROM unnest($1::uuid[]) AS wanted, LATERAL (
    SELECT game_id FROM listings l
    WHERE viewer_id = wanted AND game_id < $3 AND ($4::text IS NULL OR status = $4)
      AND EXISTS (SELECT FROM listings WHERE game_id = l.game_id AND viewer_id = ANY($2))
    ORDER BY game_id DESC LIMIT $5
  ) newest
  ORDER BY id DESC LIMIT $5`;

interface Search {
  /** Games that are listed for one of these, and also for one of `visibleTo`. */
  listedFor: (string | undefined)[];
  visibleTo: string[];
  status?: Status;
  before: string;
  limit: number;
}

@Injectable()
export class ListingsRepository {
  constructor(
    private readonly database: DataSource,
    private readonly prepared: PreparedDatabase,
  ) {}

  newest({ listedFor, visibleTo, before, status, limit }: Search): Promise<{ id: string }[]> {
    return this.database.query(NEWEST, [listedFor, visibleTo, before, status, limit]);
  }

  count(viewerId: string, status: Status): Promise<number> {
    return this.prepared.manager.countBy(Listing, { viewerId, status });
  }
}
