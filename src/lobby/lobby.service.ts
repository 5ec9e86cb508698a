import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { BlocksRepository } from '../accounts/blocks.repository.js';
import type { Caller } from '../accounts/caller.js';
import { UsersRepository } from '../accounts/users.repository.js';
import type { BotLevel } from '../bots/index.js';
import { branchOf, deal, rulesFrom, type Shuffle } from '../engine/index.js';
import {
  type Asker,
  DAY,
  eventsOf,
  type Game,
  type GameDto,
  GamesRepository,
  GameStore,
  gameTime,
  HeartbeatRepository,
  ListingsRepository,
  mayWatch,
  MINUTE,
  newGame,
  noSuchGame,
  type Player,
  playerOf,
  requireOpen,
  requirePlayer,
  retryOnConflict,
  secureShuffle,
  showGame,
  statusOf,
  type TableSettings,
  userIdsAt,
  skipNewer,
} from '../games/index.js';
import type { Attempt } from '../platform/idempotency/attempt.js';
import { IdempotencyService } from '../platform/idempotency/idempotency.service.js';
import { Problem } from '../platform/problems/problem.js';
import { Scheduler } from '../platform/scheduler.js';
import { newCode, sameSecret } from '../platform/secrets.js';
import { type Limit, type Quota, Throttle } from '../platform/throttle/throttle.js';
import { Time } from '../platform/time.js';
import { InvitationsRepository } from './invitations.repository.js';
import { InvitationsService } from './invitations.service.js';
import { DEFAULT_TURN_SECONDS, type Joining, type NewGame } from './lobby.dto.js';
import { cancelled, dealt, hasSeatFor, withoutPlayer, withPlayer } from './seating.js';

const OPEN_DAYS = 14;
const OPEN_TABLES: Quota = { of: 'open tables', most: 100 };

export const RUNNING_GAMES: Quota = { of: 'running games', most: 1000 };
/** The log is never pruned, so this bounds what one user can add to it. */
export const NEW_TABLES: Limit = { of: 'new tables', most: 500, seconds: DAY };
/** Each makes the others' joining start again, and wakes their streams. */
const LEAVINGS: Limit = { of: 'tables left', most: 200, seconds: 60 * MINUTE };

/** Who sits down as a table opens. A seat that is not named here is drawn at the deal. */
export interface FirstPlayers {
  creatorSeat?: number;
  bots: readonly { bot: BotLevel; seat?: number }[];
  /** Those who are invited as it opens. */
  guestIds?: string[];
}

/** Opening a table, sitting down at one, and getting up again before the deal. */
@Injectable()
export class LobbyService {
  constructor(
    private readonly database: DataSource,
    private readonly store: GameStore,
    private readonly games: GamesRepository,
    private readonly listings: ListingsRepository,
    private readonly heartbeat: HeartbeatRepository,
    private readonly users: UsersRepository,
    private readonly blocks: BlocksRepository,
    private readonly invitations: InvitationsRepository,
    private readonly inviting: InvitationsService,
    private readonly idempotency: IdempotencyService,
    private readonly throttle: Throttle,
    private readonly time: Time,
    scheduler: Scheduler,
  ) {
    scheduler.repeat('Expiring open tables', 60_000, () => this.expire());
  }

  async create(me: Caller, wish: NewGame, attempt: Attempt): Promise<GameDto> {
    const { players: size, visibility = 'private', bots = [], rated = false } = wish;
    if (rated && (visibility !== 'public' || bots.length > 0)) {
      throw Problem.invalid({
        field: 'rated',
        message: "needs a public table without the server's bots",
      });
    }
    if (bots.length >= size) {
      throw Problem.invalid({ field: 'bots', message: 'must leave a seat for you' });
    }
    const { turnSeconds = DEFAULT_TURN_SECONDS } = wish;
    const guestIds = await this.inviting.guestsNamed(me, wish.invited ?? []);
    // A challenge has a code even at a public table, so that no stranger sits down if it is declined.
    const isChallenge = guestIds.length > 0 && 1 + bots.length + guestIds.length >= size;
    const invite = visibility === 'private' || isChallenge ? newCode() : null;
    const rules = rulesFrom(wish.rules);
    const settings = { creatorId: me.id, size, visibility, invite, rules, turnSeconds, rated };
    return this.openOnce(settings, { bots: bots.map((bot) => ({ bot })), guestIds }, attempt);
  }

  async openOnce(settings: TableSettings, first: FirstPlayers, attempt: Attempt): Promise<GameDto> {
    const creator = { id: settings.creatorId };
    await this.throttle.enforce(NEW_TABLES, creator.id);
    const game = await this.idempotency.once(creator.id, attempt, {
      create: (transaction) => this.open(settings, first, transaction),
      find: (id) => this.store.loadFor(id, creator),
    });
    return showGame(game, creator);
  }

  async open(
    settings: TableSettings,
    { bots, creatorSeat, guestIds = [] }: FirstPlayers,
    transaction?: EntityManager,
  ): Promise<Game> {
    const { creatorId } = settings;
    await this.throttle.enforceQuota(OPEN_TABLES, () => this.listings.count(creatorId, 'open'));
    return retryOnConflict(async () => {
      const now = this.time.now();
      const [creator, heartbeat] = await Promise.all([
        this.playerFor(creatorId),
        this.heartbeat.read(),
      ]);
      const expiresAt = gameTime(heartbeat, now) + OPEN_DAYS * DAY * 1000;
      const empty = newGame({ ...settings, expiresAt, held: guestIds }, heartbeat, now);
      const seated = [{ ...creator, seat: creatorSeat ?? null }, ...bots].reduce(withPlayer, empty);
      const game = await this.dealIfFull(seated);
      if (guestIds.length === 0) return this.store.save(empty, game, { transaction });
      return (transaction ?? this.database.manager).transaction(async (inner) => {
        const saved = await this.store.save(empty, game, { transaction: inner });
        if (saved) await this.inviting.send(inner, game.id, creatorId, guestIds);
        return saved;
      });
    });
  }

  /** Joining twice is joining once, so a retry is safe. */
  async join(id: string, me: Caller, { invite }: Joining): Promise<GameDto> {
    const joined = await this.store.update(id, async (game) => {
      if (playerOf(game, me)) return game;
      const [player] = await Promise.all([
        this.playerFor(me.id),
        this.admit(game, me, invite ?? ''),
      ]);
      if (game.state) throw new Problem('game-full', 'Every seat is taken.');
      requireOpen(game);
      if (!hasSeatFor(game, me.id)) throw keptForGuests();
      return this.dealIfFull(withPlayer(game, player));
    });
    return showGame(joined, me);
  }

  async leave(id: string, me: Caller): Promise<void> {
    await this.throttle.enforce(LEAVINGS, me.id);
    await this.standUp(id, me);
  }

  async standUp(id: string, user: Asker): Promise<void> {
    await this.unseat(id, (game) => {
      const player = requirePlayer(game, user);
      requireOpen(game);
      return withoutPlayer(game, player);
    });
  }

  /** Whoever loses their seat by `change` has used up their invitation. */
  unseat(id: string, change: (game: Game) => Game): Promise<Game> {
    return retryOnConflict(async () => {
      const before = await this.store.load(id);
      const after = change(before);
      return this.database.transaction(async (transaction) => {
        const saved = await this.store.save(before, after, { transaction });
        if (saved) await this.invitations.remove(transaction, id, userIdsAt(before));
        return saved;
      });
    });
  }

  async dealIfFull(game: Game): Promise<Game> {
    const { players, size, rules, branch } = game;
    if (players.length < size) return game;
    if (!branch) return dealt(game, [deal(size, rules, secureShuffle)]);
    const parent = eventsOf(await this.store.load(branch.parentId));
    const order: Shuffle = branch.deck === 'same' ? (cards) => [...cards] : secureShuffle;
    return dealt(game, branchOf(parent, branch.turns, order));
  }

  async expire(): Promise<void> {
    for (const id of await this.games.expired()) {
      await this.store
        .update(id, (game) => (statusOf(game) === 'open' ? cancelled(game) : game))
        .catch(skipNewer);
    }
  }

  private async playerFor(userId: string): Promise<Partial<Player>> {
    const { name, isBot, suspended, awayUntil = null } = (await this.users.profileOf(userId)) ?? {};
    if (!name || suspended)
      throw new Problem('unauthenticated', 'This account was deleted or suspended.');
    await this.throttle.enforceQuota(RUNNING_GAMES, () => this.listings.count(userId, 'playing'));
    return { userId, name, isBot, awayUntil };
  }

  private async admit(game: Game, me: Caller, code: string): Promise<void> {
    const isWelcome =
      (game.invite === null ? game.visibility === 'public' : sameSecret(game.invite, code)) ||
      (await this.invitations.find(game.id, me.id));
    if (!isWelcome && !mayWatch(game, me)) throw noSuchGame();
    if (!isWelcome) throw keptForGuests();
    const blocks = userIdsAt(game).flatMap((other) => [
      { userId: other, blockedId: me.id },
      { userId: me.id, blockedId: other },
    ]);
    const found = await Promise.all(blocks.map(this.blocks.exists));
    if (blocks.some(({ userId }, at) => found[at] && userId === me.id)) {
      throw new Problem('not-admitted', 'Someone whom you have blocked sits at this table.');
    }
    if (game.barred.includes(me.id) || found.includes(true))
      throw new Problem('not-admitted', 'This table is closed to you.');
  }
}

function keptForGuests(): Problem {
  return new Problem('not-admitted', 'The free seats are kept for invited players.');
}
