import { Injectable } from '@nestjs/common';
import { BEAT_MS, HeartbeatRepository } from '../games/index.js';
import { DatabaseWatch } from '../platform/database/database-watch.js';
import { Scheduler } from '../platform/scheduler.js';
import { Time } from '../platform/time.js';

/** Keeps the servers' shared heartbeat, and with it game time, going. */
@Injectable()
export class HeartbeatService {
  constructor(
    private readonly heartbeat: HeartbeatRepository,
    private readonly time: Time,
    watch: DatabaseWatch,
    scheduler: Scheduler,
  ) {
    scheduler.repeat('The heartbeat', BEAT_MS, async () => {
      // A server that turns moves away is not up, even if this pool still works.
      if (!watch.isSilent) await this.beat();
    });
  }

  beat(): Promise<void> {
    return this.heartbeat.beat(this.time.now());
  }
}
