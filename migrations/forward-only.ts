import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Going back would drop what users stored. A backup is the way back. */
export abstract class ForwardOnly implements MigrationInterface {
  abstract up(runner: QueryRunner): Promise<void>;

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations only go forward. Restore a backup instead.'));
  }
}
