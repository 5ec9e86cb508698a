import { Injectable } from '@nestjs/common';
import { batched } from '../../platform/database/batched.js';
import { PreparedDatabase } from '../../platform/database/prepared-database.js';
import type { Heartbeat } from './game-time.js';
import type { HeartbeatEntity } from './heartbeat.entity.js';

/** What a server saw at its last beat, and how much time it has to add since. */
export interface Beat extends Pick<HeartbeatEntity, 'provenTime' | 'stalls'> {
  intervalMs: number;
  isStalled: boolean;
  now: Date;
}

// What another server has added since is part of the same interval, so it is not added again. The
// offset changes only when it is clearly off, so that a deadline's date stays the same between reads.
const BEAT = `
  UPDATE heartbeat SET stalls = (stalls + $4::boolean::integer) % 1000000, (proven_time, wall_offset) = (
    SELECT next, CASE WHEN abs($5 - next - wall_offset) > 250 THEN $5 - next ELSE wall_offset END
    FROM (
      SELECT CASE WHEN paused OR stalls <> $2 THEN proven_time
        ELSE least(proven_time + $3, greatest(proven_time, $1::float8 + $3)) END
    ) AS beat (next)
  )
  RETURNING proven_time AS "provenTime", stalls`;

@Injectable()
export class HeartbeatRepository {
  private readonly find = batched(async (calls: readonly 'now'[]) => {
    const [heartbeat] = await this.database.query<[Heartbeat]>(
      'SELECT proven_time AS "provenTime", wall_offset AS "wallOffset", paused FROM heartbeat',
    );
    return calls.map(() => heartbeat);
  });

  constructor(private readonly database: PreparedDatabase) {}

  read(): Promise<Heartbeat> {
    return this.find('now');
  }

  async beat({
    provenTime,
    stalls,
    intervalMs,
    isStalled,
    now,
  }: Beat): Promise<Pick<Beat, 'provenTime' | 'stalls'>> {
    const values = [provenTime, stalls, intervalMs, isStalled, now.getTime()];
    return (await this.database.query<[[Beat]]>(BEAT, values))[0][0];
  }

  async setPaused(paused: boolean): Promise<void> {
    await this.database.query('UPDATE heartbeat SET paused = $1', [paused]);
  }

  /** Takes game time back, which moves every deadline later. */
  async giveBack(ms: number): Promise<void> {
    await this.database.query(
      'UPDATE heartbeat SET proven_time = proven_time - $1, wall_offset = wall_offset + $1',
      [ms],
    );
  }
}
