import { Injectable } from '@nestjs/common';
import { batched } from '../../platform/database/batched.js';
import { PreparedDatabase } from '../../platform/database/prepared-database.js';
import { type Heartbeat, OUTAGE_MS } from './game-time.js';

// One statement credits a gap and closes it, so of several servers only the first does.
const BEAT = `
  UPDATE heartbeat SET
    credit = credit + CASE WHEN paused OR $1 - beat_at > $2 THEN $1 - beat_at ELSE 0 END,
    beat_at = $1
  WHERE beat_at < $1`;

@Injectable()
export class HeartbeatRepository {
  private readonly find = batched(async (calls: readonly 'now'[]) => {
    const [heartbeat] = await this.database.query<[Heartbeat]>(
      'SELECT beat_at AS "beatAt", credit, paused FROM heartbeat',
    );
    return calls.map(() => heartbeat);
  });

  constructor(private readonly database: PreparedDatabase) {}

  read(): Promise<Heartbeat> {
    return this.find('now');
  }

  async beat(now: Date): Promise<void> {
    await this.database.query(BEAT, [now.getTime(), OUTAGE_MS]);
  }

  async setPaused(paused: boolean): Promise<void> {
    await this.database.query('UPDATE heartbeat SET paused = $1', [paused]);
  }

  /** Takes game time back, which moves every deadline later. */
  async giveBack(ms: number): Promise<void> {
    await this.database.query('UPDATE heartbeat SET credit = credit + $1', [ms]);
  }
}
