import type { QueryRunner } from 'typeorm';
import { ForwardOnly } from './forward-only.js';

export class PushTokens1798897000000 extends ForwardOnly {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE channels ADD token_id uuid');
  }
}
