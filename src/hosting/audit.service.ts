import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { NIL as FIRST_ID } from 'uuid';
import type { GameEvent } from '../engine/index.js';
import { skipNewer } from '../event-log/entry.js';
import { EventLog } from '../event-log/event-log.repository.js';
import {
  type Game,
  GameRegistry,
  GamesRepository,
  GameStore,
  retryOnConflict,
} from '../games/index.js';
import { databaseIsAway } from '../platform/database/failures.js';
import { compare, type Report } from '../platform/report.js';
import { type Mismatch, ProjectionsRepository } from './projections.repository.js';

const BATCH = 200;

interface Examined {
  game: Game;
  mismatches: Mismatch[];
}

/** Holds every registered projection to the logs. Both commands are safe while games go on. */
@Injectable()
export class AuditService {
  constructor(
    private readonly database: DataSource,
    private readonly games: GamesRepository,
    private readonly store: GameStore,
    private readonly projections: ProjectionsRepository,
    private readonly log: EventLog<GameEvent>,
    private readonly registry: GameRegistry,
  ) {}

  /** Only reads, and answers with the number of games. */
  async audit(report: Report): Promise<number> {
    const count = await this.eachDamaged(report, ({ game, mismatches }) => {
      for (const { table, from, to } of mismatches)
        compare(report, `game ${game.id}: ${table}`, from, to);
    });
    for (const totals of this.registry.totals) await totals.audit(report);
    return count;
  }

  /** Writes only what differs. It runs no reaction, and so sends no notice. */
  async rebuild(report: Report): Promise<{ games: number; rewritten: number }> {
    let rewritten = 0;
    const games = await this.eachDamaged(report, async (damaged) => {
      rewritten++;
      await this.mend(damaged, report);
    });
    for (const totals of this.registry.totals) await totals.rebuild(report);
    return { games, rewritten };
  }

  private async eachDamaged(
    report: Report,
    handle: (damaged: Examined) => void | Promise<void>,
  ): Promise<number> {
    report.begin('games', await this.games.count());
    let count = 0;
    for (let last: string | undefined = FIRST_ID; last;) {
      const ids: string[] = await this.games.after(last, BATCH);
      const damaged = (await this.examine(ids, report)).filter(
        ({ mismatches }) => mismatches.length > 0,
      );
      await Promise.all(damaged.map(async (each) => handle(each)));
      report.advance(ids.length);
      [count, last] = [count + ids.length, ids.at(-1)];
    }
    return count;
  }

  /** At one moment, so that a game that goes on meanwhile never looks inconsistent. */
  private examine(ids: string[], report: Report): Promise<Examined[]> {
    return this.database.transaction('REPEATABLE READ', async (snapshot) => {
      const loaded = await Promise.all(ids.map((id) => this.load(id, snapshot, report)));
      const games = loaded.filter((game) => game !== null);
      const mismatches = await this.projections.mismatchesOf(snapshot, games);
      return games.map((game, index) => ({ game, mismatches: mismatches[index] ?? [] }));
    });
  }

  private async load(id: string, snapshot: EntityManager, report: Report): Promise<Game | null> {
    try {
      const game = await this.store.load(id, snapshot).catch(skipNewer);
      if (!game) report.fault(`game ${id}: a newer release stored it, so it is left alone`);
      return game;
    } catch (error) {
      if (databaseIsAway(error)) throw error;
      report.fault(`game ${id}: its log cannot be replayed: ${(error as Error).message}`);
      return null;
    }
  }

  /** By the same append as a move, so it loses to one, and then looks again. */
  private async mend(first: Examined, report: Report): Promise<void> {
    let known: Examined | undefined = first;
    await retryOnConflict(async () => {
      const { game, mismatches: changes } =
        known ?? (await this.examine([first.game.id], report))[0] ?? first;
      known = undefined;
      const expected = { expectedVersion: game.log.length, expectedRevision: game.revision };
      return (await this.log.append({ gameId: game.id, ...expected, events: [], changes })) || null;
    });
  }
}
