import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager } from 'typeorm';
import { digest } from '../platform/secrets.js';
import { networkOf } from '../platform/throttle/network.js';
import { Time } from '../platform/time.js';
import { KnownDevice } from './known-device.entity.js';

const MOST_KEPT = 50;

const FORGET_OLDEST = `
  DELETE FROM known_devices WHERE user_id = $1
    AND digest IN (SELECT digest FROM known_devices WHERE user_id = $1 ORDER BY used_at DESC OFFSET ${MOST_KEPT})`;

/** Where a request comes from: its address, and the secret of its device if it sent one. */
export interface Source {
  address: string;
  device?: string;
}

@Injectable()
export class KnownDevicesRepository {
  constructor(
    private readonly database: DataSource,
    private readonly time: Time,
  ) {}

  /** A name for the device if it is known, else for the network if that is, else `undefined`. */
  async recognise(userId: string, source: Source): Promise<string | undefined> {
    const digests = digestsOf(userId, source);
    const known = await this.database.manager.findBy(KnownDevice, { userId, digest: Any(digests) });
    return digests.find((each) => known.some((device) => device.digest === each));
  }

  /** The user's row must be locked or new, so that a deletion sees these rows. */
  async remember(transaction: EntityManager, userId: string, source: Source): Promise<void> {
    const rows = digestsOf(userId, source).map((each) => ({
      userId,
      digest: each,
      usedAt: this.time.now(),
    }));
    await transaction.upsert(KnownDevice, rows, ['userId', 'digest']);
    await transaction.query(FORGET_OLDEST, [userId]);
  }

  async erase(transaction: EntityManager, userId: string): Promise<void> {
    await transaction.delete(KnownDevice, { userId });
  }
}

function digestsOf(userId: string, { address, device }: Source): string[] {
  const names = [...(device ? [`device ${device}`] : []), `network ${networkOf(address)}`];
  return names.map((name) => digest(`${userId} ${name}`));
}
