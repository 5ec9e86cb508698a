import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Random, shuffled } from '../../src/engine/index.js';
import { atEnd } from '../../bench/support/lifetime.js';
import { Game } from './game.js';
import type { Report } from './report.js';
import { MAX_WAIT_MS, until } from '../../bench/support/until.js';
import type { User } from './users.js';

/** The mean pause before each move of a table. */
const PACE_MS = 250;
const SHORT_CLOCK_SECONDS = 5;
/** At a short clock, the mover of every so many turns misses the deadline. */
const SILENT_EVERY = 9;

interface Table {
  hasShortClock?: boolean;
  hasBot?: boolean;
  /** A fault makes it put its game down and deal another, so that a turn waits for its notice. */
  isTimid?: boolean;
}

const TABLES: Table[] = [
  {},
  {},
  {},
  { hasBot: true },
  { hasShortClock: true },
  { hasShortClock: true },
  { hasShortClock: true, hasBot: true },
  { isTimid: true },
];

/** Tables that each play one game after another, at a modest pace. */
export class Load {
  readonly games: Game[] = [];
  private readonly streams = new AbortController();
  private tables: Promise<void>[] = [];
  private stopping = false;
  private faults = 0;

  constructor(
    private readonly users: readonly User[],
    private readonly random: Random,
    private readonly report: Report,
  ) {
    setMaxListeners(0, this.streams.signal);
    atEnd(() => {
      this.stopping = true;
      this.streams.abort();
      return Promise.resolve();
    });
  }

  start(): void {
    this.tables = TABLES.map(async (table) => {
      while (!this.stopping) await this.play(table).catch((error: unknown) => this.fail(error));
    });
  }

  noteFault(): void {
    this.faults++;
  }

  /** Leaves games unfinished, but no move without its verdict. Even a short run sees a stand-in. */
  async stop(): Promise<void> {
    const hasStandIn = ({ streamed }: Game): boolean =>
      streamed.some((event) => event.type === 'turn-played' && event.by === 'stand-in');
    if (!(await until(() => this.games.some(hasStandIn)))) this.report.breach('No stand-in moved.');
    this.stopping = true;
    await Promise.all(this.tables);
  }

  /** Plays out every game at full speed, and lets the streams catch up. */
  async finish(): Promise<void> {
    const queue = this.games.filter(({ isOver }) => !isOver);
    this.report.count('Games: finished after the faults', queue.length);
    await Promise.all(
      TABLES.map(async () => {
        for (let game = queue.pop(); game; game = queue.pop()) {
          await playOut(game).catch((error: unknown) => this.fail(error));
        }
      }),
    );
    await until(() => this.games.every(({ isOver, stream }) => !isOver || stream !== 'open'));
  }

  private async play(table: Table): Promise<void> {
    const { faults } = this;
    const game = await this.deal(table);
    this.games.push(game);
    const think = table.hasShortClock ? () => this.maybeMiss(game) : undefined;
    while (!game.isOver) {
      await sleep(this.random(2 * PACE_MS));
      if (this.stopping || (table.isTimid && this.faults > faults)) return;
      await game.takeTurn(think);
    }
  }

  private deal({ hasShortClock, hasBot }: Table): Promise<Game> {
    const players = 2 + this.random(4);
    const bots = hasBot ? ['easy' as const] : [];
    const [creator, ...guests] = shuffled(this.users, this.random) as [User, ...User[]];
    // A public table would unseat those who miss turns.
    const rated = !hasShortClock && !hasBot;
    const visibility = rated ? 'public' : 'private';
    const turnSeconds = hasShortClock ? SHORT_CLOCK_SECONDS : undefined;
    return Game.deal(
      creator,
      guests.slice(0, players - bots.length - 1),
      { players, bots, rated, visibility, turnSeconds },
      this.streams.signal,
    );
  }

  /** By turns, the move comes after the stand-in's, or races it. */
  private async maybeMiss(game: Game): Promise<void> {
    const { turn, deadline } = game;
    if (turn % SILENT_EVERY !== 2) return;
    const sendAt = turn % 2 === 0 ? Infinity : deadline + this.random(600);
    const isPlayed = (): boolean =>
      game.streamed.some((event) => event.type === 'turn-played' && event.turn === turn);
    if (!(await until(() => this.stopping || isPlayed() || Date.now() > sendAt))) {
      this.report.breach(`Game ${game.id}: no stand-in was seen to play turn ${turn}.`);
    }
  }

  private async fail(error: unknown): Promise<void> {
    this.report.breach(`A player gave up: ${String(error)}`);
    await sleep(PACE_MS);
  }
}

async function playOut(game: Game): Promise<void> {
  const giveUpAt = performance.now() + MAX_WAIT_MS;
  while (!game.isOver && performance.now() < giveUpAt) {
    if (!(await game.takeTurn())) await sleep(50);
  }
}
