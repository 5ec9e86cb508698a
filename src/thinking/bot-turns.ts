import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { easyMove } from '../bots/easy.js';
import { sightOf } from '../bots/index.js';
import { type Command, decide, type Move, type State } from '../engine/index.js';
import type { Table } from '../games/store/table.js';
import { Tables } from '../games/store/tables.js';
import { WritePath } from '../games/write-path.js';
import { Log } from '../platform/log.js';
import { leaseNext } from './lease.js';
import { Workers } from './workers.js';

/** The append that passes the turn to a bot is what queues it, so no turn can be lost in between. */
const QUEUE = { table: 'clocks', waiting: 'mover_id IS NULL', since: 'started_at' };

@Injectable()
export class BotTurns {
  constructor(
    private readonly database: DataSource,
    private readonly tables: Tables,
    private readonly writePath: WritePath,
    private readonly workers: Workers,
    private readonly log: Log,
  ) {}

  /** Plays one bot's turn, and says whether there was one. */
  async takeOne(): Promise<boolean> {
    const gameId = await leaseNext(this.database, QUEUE);
    if (!gameId) return false;
    await this.writePath
      .run(gameId, (table) => this.think(table))
      .catch((error: unknown) => this.log.error(`A bot's turn in game ${gameId} failed.`, error));
    return true;
  }

  private async think(table: Table): Promise<Command | null> {
    const { state, clock, players } = table;
    if (!state || state.toMove === null || clock?.moverId !== null) return null;
    const seat = state.toMove;
    const sight = sightOf(await this.tables.events(table), seat);
    const playing = (move: Move): Command => ({ type: 'play-turn', seat, by: 'bot', move });

    // A seat whose player has left is played at the easy level, which is too quick to need a thread.
    const level = players[seat]?.bot ?? 'easy';
    if (level !== 'easy') {
      try {
        const seed = randomInt(2 ** 31);
        return legal(state, playing(await this.workers.run('move', { level, sight, seed })));
      } catch (error) {
        this.log.error(`A search in game ${table.id} failed; the easy bot moves instead.`, error);
      }
    }
    return playing(easyMove(sight.position, sight.options));
  }
}

function legal(state: State, command: Command): Command {
  const { refusal } = decide(state, command, (pile) => [...pile]);
  if (refusal) throw new Error(`It chose an illegal move: ${refusal.code}.`);
  return command;
}
