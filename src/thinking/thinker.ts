import { Injectable } from '@nestjs/common';
import { Chores } from '../platform/chores.js';
import { Settings } from '../platform/settings.js';
import { BotTurns } from './bot-turns.js';
import { Reviews } from './reviews.js';

/** Feeds each thread one task at a time. A review waits whenever a bot's turn does. */
@Injectable()
export class Thinker {
  constructor(
    private readonly botTurns: BotTurns,
    private readonly reviews: Reviews,
    { botThreads }: Settings,
    chores: Chores,
  ) {
    for (let thread = 0; thread < botThreads; thread++) {
      chores.repeat('Thinking', 200, (stop) => this.work(stop));
    }
  }

  private async work(stop: AbortSignal): Promise<void> {
    let worked = true;
    while (worked && !stop.aborted) {
      worked = (await this.botTurns.takeOne()) || (await this.reviews.advanceOne());
    }
  }
}
