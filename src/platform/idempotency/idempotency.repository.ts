import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { deleteInParts } from '../database/delete-in-parts.js';
import { IdempotencyKey } from './idempotency-key.entity.js';

const CLAIM = `
  INSERT INTO idempotency_keys (digest, fingerprint, created_id, expires_at) VALUES ($1, $2, '', $3)
  ON CONFLICT (digest) DO UPDATE SET expires_at = $3
  RETURNING fingerprint, created_id AS "createdId"`;

type FirstUse = Pick<IdempotencyKey, 'fingerprint' | 'createdId'>;

@Injectable()
export class IdempotencyRepository {
  constructor(private readonly database: DataSource) {}

  /** Locks the key, so that a second request with it waits for the first. */
  async claim(
    transaction: EntityManager,
    { digest, fingerprint, expiresAt }: Omit<IdempotencyKey, 'createdId'>,
  ): Promise<FirstUse> {
    return (await transaction.query<[FirstUse]>(CLAIM, [digest, fingerprint, expiresAt]))[0];
  }

  async record(transaction: EntityManager, digest: string, createdId: string): Promise<void> {
    await transaction.update(IdempotencyKey, digest, { createdId });
  }

  removeExpired(now: Date): Promise<void> {
    return deleteInParts(this.database, 'idempotency_keys', 'expires_at < $1', [now]);
  }
}
