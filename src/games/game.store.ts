import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { User } from '../accounts/user.entity.js';
import { type GameEvent, replay, rulesFrom } from '../engine/index.js';
import { readLog, skipNewer } from '../event-log/entry.js';
import { type Commit, EventLog } from '../event-log/event-log.repository.js';
import { Hints, topic } from '../platform/database/hints.js';
import { Job } from '../platform/jobs/job.entity.js';
import { Problem } from '../platform/problems/problem.js';
import { Time } from '../platform/time.js';
import { mayWatch, noSuchGame } from './access.js';
import { type Asker, type Game, playerOf, userIdsAt, withEvents } from './game.js';
import { GamesRepository, OWN_ROWS } from './games.repository.js';
import { GameRegistry } from './registry.js';
import { clockOf } from './time/clock.js';

const LOADED_TOGETHER = 10;
const MOST_ATTEMPTS = 20;
const LONGEST_PAUSE_MS = 250;

interface SaveOptions {
  /** To commit with other writes. */
  transaction?: EntityManager;
  /** Beside those that the registered reactions call for. */
  jobs?: Job[];
}

/** Loads games and stores their changes. Nothing is remembered between calls. */
@Injectable()
export class GameStore {
  constructor(
    private readonly games: GamesRepository,
    private readonly log: EventLog<GameEvent>,
    private readonly registry: GameRegistry,
    private readonly hints: Hints,
    private readonly time: Time,
  ) {}

  /** Reads the game and its whole log in one statement, and replays the log. */
  async load(id: string, transaction?: EntityManager): Promise<Game> {
    // Taken before the read, so that a slow answer does not make the heartbeat look stale.
    const now = this.time.now();
    const stored = await this.games.find(id, transaction);
    if (!stored) throw noSuchGame();
    const log = readLog<GameEvent>(stored.log);
    const state = log.length > 0 ? replay(log.map(({ data }) => data)) : null;
    const game = { ...stored, rules: rulesFrom(stored.rules), log, state, now };
    // The log says whose turn it is. The stored clock gives only the times.
    game.clock = clockOf(game, stored.clock);
    return game;
  }

  async loadFor(id: string, asker: Asker): Promise<Game> {
    const game = await this.load(id);
    if (mayWatch(game, asker)) return game;
    for (const admits of this.registry.audiences)
      if (asker && (await admits(game, asker.id))) return game;
    throw noSuchGame();
  }

  /** A few at a time, so that other requests get their turn. One of a newer format is `null`. */
  async loadMany(ids: string[], transaction?: EntityManager): Promise<(Game | null)[]> {
    const games = [];
    while (games.length < ids.length) {
      const some = ids.slice(games.length, games.length + LOADED_TOGETHER);
      games.push(
        ...(await Promise.all(some.map((id) => this.load(id, transaction).catch(skipNewer)))),
      );
    }
    return games;
  }

  /** Answers with the game after the event, or with `null` if it has changed since it was loaded. */
  append(game: Game, event: GameEvent): Promise<Game | null> {
    return this.save(game, withEvents(game, [event]));
  }

  /** One commit holds the new events, the game's own rows, every projection, and the jobs owed. */
  async save(
    before: Game,
    after: Game,
    { transaction, jobs = [] }: SaveOptions = {},
  ): Promise<Game | null> {
    const { projections, reactions } = this.registry;
    const changes = [...OWN_ROWS, ...projections].map(({ entity, rowsOf }) => ({
      entity,
      from: before.revision === 0 ? [] : rowsOf(before),
      to: rowsOf(after),
    }));
    const owed = [...jobs, ...reactions.flatMap((react) => react(before, after))];
    const commit = {
      gameId: before.id,
      expectedVersion: before.log.length,
      expectedRevision: before.revision,
      expectedRows: usersWhoSatDown(before, after),
      events: after.log.slice(before.log.length),
      changes: [...changes, { entity: Job, from: [], to: owed }],
    };
    if (!(await this.log.append(commit, transaction))) return null;
    this.announce(after, transaction);
    if (after.players.length < before.players.length) this.announce(before, transaction);
    return { ...after, revision: before.revision + 1 };
  }

  /** For a change that no rule judges, such as a seat taken. `change` may be called again. */
  update(
    id: string,
    change: (game: Game) => Game | Promise<Game>,
    options?: SaveOptions,
  ): Promise<Game> {
    return retryOnConflict(async () => {
      const before = await this.load(id);
      const after = await change(before);
      return after === before ? before : this.save(before, after, options);
    });
  }

  /** Changes games that only this transaction can change until it ends, so `change` is called once. */
  async updateHeld(
    transaction: EntityManager,
    ids: string[],
    change: (game: Game) => Game | Promise<Game>,
  ): Promise<void> {
    await this.log.hold(transaction, ids);
    const games = (await this.loadMany(ids, transaction)).filter((game) => game !== null);
    const saving = games.map(async (before) => {
      const after = await change(before);
      if (after === before || (await this.save(before, after, { transaction }))) return;
      throw new Error(`Game ${before.id} changed although it was held.`);
    });
    await Promise.all(saving);
  }

  /** Wakes the streams that follow the game or one of its players. */
  announce(game: Game, transaction?: EntityManager): void {
    this.hints.send([topic.game(game.id), ...userIdsAt(game).map(topic.user)], transaction);
  }
}

/** Repeats `attempt` while it answers `null`: something else got in first, or holds the game. */
export async function retryOnConflict<T>(attempt: () => Promise<T | null>): Promise<T> {
  for (let count = 0; count < MOST_ATTEMPTS; count++) {
    const outcome = await attempt();
    if (outcome) return outcome;
    await sleep(Math.min(2 ** count, LONGEST_PAUSE_MS));
  }
  throw new Problem('unavailable', 'This game is too busy. Try again.', { retryAfter: 1 });
}

/** They must still be as they were read: a deletion, a suspension or a vacation would miss a seat being taken. */
function usersWhoSatDown(before: Game, after: Game): Commit<GameEvent>['expectedRows'] {
  return after.players
    .filter(({ userId }) => userId && !playerOf(before, { id: userId }))
    .map(({ userId: id, name, awayUntil }) => ({
      entity: User,
      row: { id, name, awayUntil, suspended: false },
    }));
}
