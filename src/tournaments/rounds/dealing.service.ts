import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { deal, MIN_PLAYERS, rulesFrom } from '../../engine/index.js';
import {
  type Game,
  GameRegistry,
  GameStore,
  HeartbeatRepository,
  newGame,
  newPlayer,
  retryOnConflict,
  secureShuffle,
  type TableSettings,
  type Totals,
  withEvents,
} from '../../games/index.js';
import type { Report } from '../../platform/report.js';
import { Time } from '../../platform/time.js';
import { type EntrantRow, EntrantsRepository } from '../entrants/entrants.repository.js';
import { Tournament } from '../tournament.entity.js';
import { TournamentsRepository } from '../tournaments.repository.js';
import { Pairing } from './pairing.entity.js';
import { PairingsRepository } from './pairings.repository.js';

/** Few enough that a commit is short, and other requests get their turn between two. */
const DEALT_TOGETHER = 50;

/** Makes the games of the rounds that have begun. A game and the mark on its pairing commit together. */
@Injectable()
export class DealingService implements Totals {
  constructor(
    private readonly database: DataSource,
    private readonly tournaments: TournamentsRepository,
    private readonly entrants: EntrantsRepository,
    private readonly pairings: PairingsRepository,
    private readonly store: GameStore,
    private readonly heartbeat: HeartbeatRepository,
    private readonly time: Time,
    registry: GameRegistry,
  ) {
    registry.addTotals(this);
  }

  async dealAll(id: string): Promise<void> {
    for (let left = true; left;) ({ left } = await retryOnConflict(() => this.dealSome(id)));
  }

  async audit(report: Report): Promise<void> {
    for (const { gameId, tournamentId } of await this.pairings.unlikeTheirGames()) {
      report.fault(
        `tournament ${tournamentId}: game ${gameId} is missing, or has other players than were paired`,
      );
    }
  }

  /** Pairings are primary data, so a fault in them can only be reported. */
  rebuild(report: Report): Promise<void> {
    return this.audit(report);
  }

  /** `null` if no table could be dealt, because an account at each was changing at that moment. */
  private async dealSome(id: string): Promise<{ left: boolean } | null> {
    const heartbeat = await this.heartbeat.read();
    return this.database.transaction(async (transaction) => {
      const tournament = await this.tournaments.lock(transaction, id);
      const planned = await this.pairings.toDeal(transaction, tournament, DEALT_TOGETHER);
      if (planned.length === 0) return { left: false };
      const entries = await this.entrants.of(id, transaction);
      const active = new Map(
        entries.flatMap((entry) => (entry.isActive ? [[entry.userId, entry]] : [])),
      );

      const dealing = planned.map(async (pairing): Promise<Pairing[]> => {
        // Whoever has gone since the pairing leaves a smaller table, or a bye.
        const seated = pairing.userIds.flatMap((userId) => active.get(userId) ?? []);
        const userIds = seated.map(({ userId }) => userId);
        if (seated.length < MIN_PLAYERS) return [{ ...pairing, userIds, status: 'bye' }];
        const empty = newGame(
          settingsOf(tournament, pairing, seated.length),
          heartbeat,
          this.time.now(),
        );
        const saved = await this.store.save(empty, dealtTo(empty, seated), { transaction });
        return saved ? [{ ...pairing, userIds, status: 'dealt' }] : [];
      });
      const done = (await Promise.all(dealing)).flat();
      await this.pairings.save(transaction, done);
      return done.length > 0 ? { left: true } : null;
    });
  }
}

function settingsOf(
  tournament: Tournament,
  { gameId, round }: Pairing,
  size: number,
): TableSettings {
  const { id, organiserId, visibility, turnSeconds, rated } = tournament;
  return {
    id: gameId,
    creatorId: organiserId,
    size,
    visibility,
    rules: rulesFrom(tournament.rules),
    turnSeconds,
    rated,
    tournament: { id, round },
  };
}

function dealtTo(table: Game, seated: readonly EntrantRow[]): Game {
  const players = seated.map(({ userId, name, isBot, awayUntil }, seat) =>
    newPlayer({ userId, name, isBot, awayUntil, seat }),
  );
  return withEvents({ ...table, players }, [
    deal(table.size, table.rules, secureShuffle, { neverAborted: true }),
  ]);
}
