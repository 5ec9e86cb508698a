import { ProblemError, type Schemas } from '../../src/client/index.js';
import type { Move } from '../../src/engine/index.js';
import { quickMove } from '../../bench/support/quick-move.js';
import type { User } from './users.js';

/** A move that was sent until it had a verdict. */
export interface Sent {
  seat: number;
  move: Move & { turn: number };
  /** `null` if it was refused. */
  answer: Schemas['Game'] | null;
}

/** One game as its players know it: all that they were told, to be held against the log. */
export class Game {
  readonly sent: Sent[] = [];
  readonly streamed: Schemas['GameEvent'][] = [];
  /** "open", "ended", or why it failed. */
  stream = 'open';

  private constructor(
    private latest: Schemas['Game'],
    readonly creator: User,
    private readonly guests: readonly User[],
  ) {}

  /** The creator follows it from before the deal, until it ends or `signal` aborts. */
  static async deal(
    creator: User,
    guests: readonly User[],
    body: Schemas['NewGame'],
    signal: AbortSignal,
  ): Promise<Game> {
    const game = new Game(await creator.client.post('/v1/games', { body }), creator, guests);
    void game.follow(signal);
    const { invite } = game.latest;
    for (const { client } of guests) {
      game.latest = await client.post('/v1/games/{id}/join', { ...game.address, body: { invite } });
    }
    return game;
  }

  get id(): string {
    return this.latest.id;
  }

  get isOver(): boolean {
    return this.latest.status !== 'playing';
  }

  get turn(): number {
    return this.latest.position?.turn ?? 0;
  }

  get deadline(): number {
    return Date.parse(this.latest.deadline ?? '');
  }

  /** By seat, with `undefined` for a bot. */
  get seats(): (User | undefined)[] {
    const users = [this.creator, ...this.guests];
    return this.latest.players.map(({ name }) => users.find((user) => user.name === name));
  }

  /** Reads the game, and plays unless the turn is a bot's or has passed. Says whether it played. */
  async takeTurn(think?: () => Promise<void>): Promise<boolean> {
    const { client } = this.seats[this.latest.position?.toMove ?? -1] ?? this.creator;
    this.latest = await client.get('/v1/games/{id}', this.address);
    const { position, you: seat } = this.latest;
    if (seat === null || position?.toMove !== seat) return false;

    const move = quickMove(position, position.seats[seat]?.hand ?? []);
    await think?.();
    const answer = await client
      .post('/v1/games/{id}/moves', { ...this.address, body: move as Schemas['Move'] })
      .catch((error: unknown) => {
        if (error instanceof ProblemError && error.status === 409) return null;
        throw error;
      });
    this.sent.push({ seat, move, answer });
    this.latest = answer ?? this.latest;
    return true;
  }

  private get address(): { params: { path: { id: string } } } {
    return { params: { path: { id: this.id } } };
  }

  private async follow(signal: AbortSignal): Promise<void> {
    try {
      for await (const event of this.creator.client.followGame(this.id, { signal })) {
        this.streamed.push(event);
      }
      if (!signal.aborted) this.stream = 'ended';
    } catch (error) {
      this.stream = String(error);
    }
  }
}
