import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager, LessThan } from 'typeorm';
import { batched, inOrderOf } from '../../platform/database/batched.js';
import { deleteInParts } from '../../platform/database/delete-in-parts.js';
import type { ExportedNotifications } from '../notification-data.dto.js';
import { Delivery, type DeliveryKind } from './delivery.entity.js';

export type DeliveryToAdd = Pick<Delivery, 'id' | 'kind' | 'channelId'> &
  Partial<Pick<Delivery, 'gameId' | 'tournamentId' | 'version' | 'messageId'>>;

export interface AttemptEnd extends Pick<Delivery, 'id' | 'status'> {
  /** Missing if nothing was sent, which does not count as an attempt. */
  answer?: string;
}

// A channel that has just been removed is passed over.
const ADD = `
  INSERT INTO deliveries (id, channel_id, kind, game_id, tournament_id, version, message_id, created_at)
  SELECT *, $2 FROM json_to_recordset($1)
    AS (id uuid, "channelId" uuid, kind text, "gameId" uuid, "tournamentId" uuid, version smallint, "messageId" integer)
  WHERE "channelId" IS NULL OR EXISTS (SELECT FROM channels WHERE id = "channelId" FOR KEY SHARE)
  ON CONFLICT DO NOTHING RETURNING id`;

const RECORD = `
  UPDATE deliveries d SET status = ended.status, answer = coalesce(ended.answer, d.answer),
    attempts = attempts + (ended.answer IS NOT NULL)::integer
  FROM json_to_recordset($1) AS ended (id uuid, status text, answer text)
  WHERE d.id = ended.id AND d.status = 'pending'`;

const OF_USER = 'channel_id = ANY(ARRAY(SELECT id FROM channels WHERE user_id = $1))';

const DROP_LINKS = `
  UPDATE deliveries SET status = 'dropped' WHERE status = 'pending' AND kind IN ('verify', 'reset')
    AND channel_id IN (SELECT id FROM channels WHERE user_id = $1 AND type = 'mail')`;

/** The messages of the last three days whose latest attempt failed, by the answer that it got. */
export interface FailedDeliveries {
  type: 'mail' | 'push';
  answer: string;
  count: number;
}

// A browser that has gone (404 or 410) is no fault of the server's.
const FAILED = `
  SELECT type, answer, count(*)::integer FROM deliveries d JOIN channels c ON c.id = channel_id
  WHERE created_at > $1::timestamptz - interval '3 days' AND status IN ('pending', 'failed') AND attempts > 0
    AND type <> 'webhook' AND answer NOT IN ('HTTP 404', 'HTTP 410')
  GROUP BY type, answer ORDER BY count(*) DESC LIMIT 20`;

@Injectable()
export class DeliveriesRepository {
  readonly find = batched(async (ids: readonly string[]) =>
    inOrderOf(ids, await this.database.manager.findBy(Delivery, { id: Any(ids) }), ({ id }) => id),
  );

  readonly record = batched(async (ends: readonly AttemptEnd[]) => {
    await this.database.query(RECORD, [JSON.stringify(ends)]);
    return ends.map(() => undefined);
  });

  constructor(private readonly database: DataSource) {}

  /** Answers with the ids of those that are new. */
  async add(
    transaction: EntityManager,
    deliveries: DeliveryToAdd[],
    now: Date,
  ): Promise<Set<string>> {
    const rows = await transaction.query<{ id: string }[]>(ADD, [JSON.stringify(deliveries), now]);
    return new Set(rows.map(({ id }) => id));
  }

  /** Records a message that is not going to be tried, so it has no job. */
  async addDropped(
    transaction: EntityManager,
    delivery: Pick<Delivery, 'id' | 'kind' | 'channelId' | 'answer' | 'createdAt'>,
  ): Promise<void> {
    await transaction.insert(Delivery, { ...delivery, status: 'dropped' });
  }

  latest(where: {
    channelId: string;
    kind: DeliveryKind;
    gameId?: string;
  }): Promise<Delivery | null> {
    return this.database.manager.findOne(Delivery, { where, order: { serial: 'DESC' } });
  }

  newest(channelId: string, before: string | null, limit: number): Promise<Delivery[]> {
    const where = { channelId, ...(before && { serial: LessThan(before) }) };
    return this.database.manager.find(Delivery, { where, order: { serial: 'DESC' }, take: limit });
  }

  failed(now: Date): Promise<FailedDeliveries[]> {
    return this.database.query(FAILED, [now]);
  }

  allOf(userId: string): Promise<ExportedNotifications['deliveries']> {
    return this.database.query(
      `SELECT id, channel_id AS "channelId", kind, game_id AS "gameId", status, created_at AS "createdAt"
       FROM deliveries WHERE ${OF_USER} ORDER BY serial`,
      [userId],
    );
  }

  async dropLinksOf(transaction: EntityManager, userId: string): Promise<void> {
    await transaction.query(DROP_LINKS, [userId]);
  }

  removeEndedOf(userId: string): Promise<void> {
    return deleteInParts(this.database, 'deliveries', `status <> 'pending' AND ${OF_USER}`, [
      userId,
    ]);
  }

  removeOnChannel(channelId: string): Promise<void> {
    return deleteInParts(this.database, 'deliveries', 'channel_id = $1', [channelId]);
  }

  /** A pending one stays, since it may only look old to a wall clock that is wrong. */
  removeEndedBefore(time: Date): Promise<void> {
    return deleteInParts(this.database, 'deliveries', `status <> 'pending' AND created_at < $1`, [
      time,
    ]);
  }
}
