import { Injectable } from '@nestjs/common';
import type { Command } from '../engine/index.js';
import {
  ClocksRepository,
  easyTurn,
  type Game,
  GameStore,
  isOverdue,
  leave,
  missForfeits,
  MovesService,
} from '../games/index.js';
import { noticeJob } from '../notifications/notices/owed-notices.js';
import { Log } from '../platform/log.js';
import { Metrics } from '../platform/metrics.js';
import { Scheduler } from '../platform/scheduler.js';

/** Few, so that a flood of deadlines holds up no request. */
const AT_ONCE = 25;
const RETRY_MS = 5000;

/** Does what falls due in game time: reminders and timeouts. Servers may race; the log settles it. */
@Injectable()
export class TimeoutsService {
  constructor(
    private readonly clocks: ClocksRepository,
    private readonly store: GameStore,
    private readonly moves: MovesService,
    private readonly log: Log,
    scheduler: Scheduler,
    metrics: Metrics,
  ) {
    scheduler.repeat('Looking for deadlines', 250, (stop) => this.sweep(stop));
    metrics.gauge(
      'games_running',
      'Games that are dealt and not over.',
      async () => (await clocks.count()).running,
    );
    metrics.gauge(
      'turns_overdue',
      'Turns whose timeout or reminder is due.',
      async () => (await clocks.count()).due,
    );
  }

  async sweep(stop?: AbortSignal): Promise<void> {
    for (let progressed = true; progressed && !stop?.aborted;) {
      const due = await this.clocks.due(AT_ONCE);
      progressed = (await Promise.all(due.map((id) => this.act(id)))).includes(true);
    }
  }

  private async act(gameId: string): Promise<boolean> {
    try {
      const { game, appended } = await this.moves.execute(gameId, timeoutOf);
      return appended || (await this.remind(game));
    } catch (error) {
      this.log.error(`A due turn of game ${gameId} failed.`, error);
      // To the back of the queue, so that one bad game cannot hold up the rest.
      await this.clocks.lookAgainIn(gameId, RETRY_MS);
      return false;
    }
  }

  private async remind(game: Game): Promise<boolean> {
    const { id: gameId, clock, log, heartbeat } = game;
    if (!clock?.moverId || (clock.wakeAt ?? Infinity) > heartbeat.provenTime) return false;
    const jobs = [
      noticeJob(clock.moverId, { kind: 'time-running-out', gameId, version: log.length }),
    ];
    const reminded = { ...game, clock: { ...clock, wakeAt: clock.deadline } };
    return (await this.store.save(game, reminded, { jobs })) !== null;
  }
}

function timeoutOf(game: Game): Command | null {
  const { state } = game;
  if (!state || state.toMove === null || !isOverdue(game)) return null;
  const seat = state.toMove;
  if (missForfeits(game, seat)) return leave(game, seat, 'forfeited');
  return easyTurn(state, seat, 'stand-in');
}
