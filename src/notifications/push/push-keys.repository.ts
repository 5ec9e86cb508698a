import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { PushKeys } from './push-keys.entity.js';

@Injectable()
export class PushKeysRepository {
  constructor(private readonly database: DataSource) {}

  /** Answers with the stored keys, which are these unless there were some already. */
  async keepFirst({ publicKey, privateKey }: Omit<PushKeys, 'id'>): Promise<PushKeys> {
    await this.database.query(
      'INSERT INTO push_keys VALUES (true, $1, $2) ON CONFLICT DO NOTHING',
      [publicKey, privateKey],
    );
    return this.database.manager.findOneByOrFail(PushKeys, { id: true });
  }
}
