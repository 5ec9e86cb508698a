import { Injectable } from '@nestjs/common';
import { BEAT_MS, HeartbeatRepository, OUTAGE_MS } from '../games/index.js';
import { DatabaseWatch } from '../platform/database/database-watch.js';
import { StorageWatch } from '../platform/database/storage-watch.js';
import { Log } from '../platform/log.js';
import { Scheduler } from '../platform/scheduler.js';
import { Time } from '../platform/time.js';

/** Keeps game time going, by the intervals in which this server could store moves. */
@Injectable()
export class HeartbeatService {
  private last = { provenTime: 0, stalls: -1, wall: NaN, elapsed: NaN };
  private stalledUntil = -Infinity;

  constructor(
    private readonly heartbeat: HeartbeatRepository,
    private readonly storage: StorageWatch,
    private readonly time: Time,
    private readonly log: Log,
    database: DatabaseWatch,
    scheduler: Scheduler,
  ) {
    scheduler.repeat('The heartbeat', BEAT_MS, async () => {
      // A server that turns moves away is not up, even if this statement would still work.
      if (!database.isSilent) await this.beat();
    });
  }

  async beat(): Promise<void> {
    const { last } = this;
    const [now, elapsed] = [this.time.now(), this.time.elapsed()];
    const interval = elapsed - last.elapsed;
    const isStalled = this.storage.isFailing;
    const counts =
      interval > 0 && interval <= OUTAGE_MS && !isStalled && elapsed >= this.stalledUntil;

    const lostMs = this.storage.takeLostMs();
    if (lostMs > BEAT_MS) await this.heartbeat.giveBack(lostMs);
    const seen = await this.heartbeat.beat({
      ...last,
      intervalMs: counts ? interval : 0,
      isStalled,
      now,
    });
    this.last = { ...seen, wall: now.getTime(), elapsed };

    if (last.stalls >= 0 && seen.stalls !== last.stalls) {
      if (elapsed >= this.stalledUntil)
        this.log.warn('Moves cannot be stored, so the clocks stand still.');
      // Longer than the stalled server takes to beat again.
      this.stalledUntil = elapsed + OUTAGE_MS;
    }
    const jump = now.getTime() - last.wall - interval;
    if (Math.abs(jump) > OUTAGE_MS) {
      this.log.warn('The wall clock jumped. No game is affected.', {
        seconds: Math.round(jump / 1000),
      });
    }
  }
}
