import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { MAX as LAST_ID, v7 as uuid } from 'uuid';
import { type Caller, requireUnmuted } from '../accounts/caller.js';
import { holdAccount } from '../accounts/users.repository.js';
import { rulesFrom } from '../engine/index.js';
import { type Asker, DAY, gameTimeAt, HeartbeatRepository } from '../games/index.js';
import { DEFAULT_TURN_SECONDS } from '../lobby/lobby.dto.js';
import { Hints, topic } from '../platform/database/hints.js';
import { idIn, type Page, PAGE_SIZE, pageOf } from '../platform/http/pages.js';
import type { Attempt } from '../platform/idempotency/attempt.js';
import { IdempotencyService } from '../platform/idempotency/idempotency.service.js';
import { Problem } from '../platform/problems/problem.js';
import { newCode, sameSecret } from '../platform/secrets.js';
import { type Limit, type Quota, Throttle } from '../platform/throttle/throttle.js';
import { Time } from '../platform/time.js';
import { noSuchTournament, requireNotStarted, requireUnfinished } from './access.js';
import { EntrantsRepository } from './entrants/entrants.repository.js';
import { showTournament, TournamentDto } from './tournament.dto.js';
import { Tournament } from './tournament.entity.js';
import { NewTournament, TournamentChange, TournamentsQuery } from './tournaments.dto.js';
import { type SeenTournament, TournamentsRepository } from './tournaments.repository.js';

const NEW_TOURNAMENTS: Limit = { of: 'new tournaments', most: 20, seconds: DAY };
const UNFINISHED_TOURNAMENTS: Quota = { of: 'unfinished tournaments', most: 20 };
const FURTHEST_START_DAYS = 366;

/** Making tournaments, changing their settings, and reading them. */
@Injectable()
export class TournamentsService {
  constructor(
    private readonly database: DataSource,
    private readonly tournaments: TournamentsRepository,
    private readonly entrants: EntrantsRepository,
    private readonly heartbeat: HeartbeatRepository,
    private readonly idempotency: IdempotencyService,
    private readonly throttle: Throttle,
    private readonly hints: Hints,
    private readonly time: Time,
  ) {}

  async create(me: Caller, wish: NewTournament, attempt: Attempt): Promise<TournamentDto> {
    const {
      name,
      description = '',
      format,
      tableSize,
      rounds,
      final = false,
      allAtOnce = true,
      visibility = 'private',
      turnSeconds = DEFAULT_TURN_SECONDS,
      rated = false,
    } = wish;
    requireUnmuted(me);
    if (rated && format === 'manual') {
      throw Problem.invalid({
        field: 'rated',
        message: 'cannot be true where tables are paired by hand',
      });
    }
    const tournament: Tournament = {
      id: uuid(),
      organiserId: me.id,
      name,
      description,
      format,
      tableSize,
      rounds,
      final,
      allAtOnce: allAtOnce && format === 'league',
      visibility,
      invite: visibility === 'private' ? newCode() : null,
      rules: rulesFrom(wish.rules),
      turnSeconds,
      rated,
      seed: randomInt(2 ** 30),
      status: 'open',
      round: 0,
      revision: 0,
      createdAt: this.time.now(),
      startsAt: await this.startOf(wish.startsAt ?? null),
      endedAt: null,
    };
    await this.throttle.enforce(NEW_TOURNAMENTS, me.id);
    await this.throttle.enforceQuota(UNFINISHED_TOURNAMENTS, () =>
      this.tournaments.countUnfinished(me.id),
    );
    const { id } = await this.idempotency.once<{ id: string }>(me.id, attempt, {
      create: (within = this.database.manager) =>
        within.transaction(async (transaction) => {
          await holdAccount(transaction, me);
          await this.tournaments.insert(tournament, transaction);
          this.hints.send([topic.user(me.id)], transaction);
          return tournament;
        }),
      find: (id) => Promise.resolve({ id }),
    });
    return this.read(id, me);
  }

  async change(id: string, me: Caller, change: TournamentChange): Promise<TournamentDto> {
    const { name, description, rounds } = change;
    if (name !== undefined || description !== undefined) requireUnmuted(me);
    await this.loadAsOrganiser(id, me);
    const startsAt =
      change.startsAt === undefined ? undefined : await this.startOf(change.startsAt);
    await this.database.transaction(async (transaction) => {
      await holdAccount(transaction, me);
      const tournament = await this.tournaments.lock(transaction, id);
      requireUnfinished(tournament);
      if (rounds !== undefined || startsAt !== undefined) {
        requireNotStarted(
          tournament,
          'The tournament has started, so its rounds and its start are fixed.',
        );
      }
      // Entering counts the rounds against each entrant's limits.
      if (
        rounds &&
        rounds > tournament.rounds &&
        (await this.entrants.count(transaction, id)) > 0
      ) {
        throw Problem.invalid({
          field: 'rounds',
          message: 'can only be lowered once someone has entered',
        });
      }
      await this.tournaments.update(transaction, tournament, {
        name,
        description,
        rounds,
        startsAt,
      });
    });
    return this.read(id, me);
  }

  async read(id: string, asker: Asker, invite?: string | null): Promise<TournamentDto> {
    return showTournament(
      await this.loadFor(id, asker, invite),
      asker,
      await this.heartbeat.read(),
      this.time.now(),
    );
  }

  async list(asker: Asker, query: TournamentsQuery): Promise<Page<TournamentDto>> {
    const { limit = PAGE_SIZE } = query;
    const rows = await this.tournaments.list(asker?.id, query, idIn(query) ?? LAST_ID, limit + 1);
    const heartbeat = await this.heartbeat.read();
    return pageOf(
      rows.map((row) => showTournament(row, asker, heartbeat, this.time.now())),
      limit,
      ({ id }) => id,
    );
  }

  /** A private one is seen by its organiser and its entrants, and by whoever shows its code. */
  async loadFor(id: string, asker: Asker, invite?: string | null): Promise<SeenTournament> {
    const tournament = await this.tournaments.find(id, asker?.id);
    const hasCode = invite && tournament?.invite && sameSecret(invite, tournament.invite);
    if (tournament && (tournament.visibility === 'public' || tournament.isMine || hasCode))
      return tournament;
    throw noSuchTournament();
  }

  async loadAsOrganiser(id: string, me: Caller): Promise<SeenTournament> {
    const tournament = await this.loadFor(id, me);
    if (tournament.organiserId === me.id) return tournament;
    throw new Problem('not-the-organiser', "Only the tournament's organiser may do that.");
  }

  private async startOf(date: string | null): Promise<number | null> {
    if (date === null) return null;
    const now = this.time.now();
    const ahead = Date.parse(date) - now.getTime();
    if (ahead <= 0 || ahead > FURTHEST_START_DAYS * DAY * 1000) {
      throw Problem.invalid({
        field: 'startsAt',
        message: 'must be in the future, and within a year',
      });
    }
    return gameTimeAt(new Date(date), await this.heartbeat.read(), now);
  }
}
