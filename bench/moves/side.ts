import type { Cluster } from '../support/cluster.js';
import type { Load } from '../support/load.js';
import { answersBeforeStoring } from './early-answer.js';
import {
  type Games,
  halfPlayGames,
  moveOnceInEach,
  type Moves,
  playWholeGames,
  readGames,
  untimed,
} from './games.js';
import { type Host, LANES, type Match, USERS } from './host.js';
import { type Storage, watchGrowth } from './storage.js';

/** The players of the cold games play in no others, so a process has not seen them either. */
export const COLD_USERS = { first: 0, count: 1000 };
const OTHER_USERS = { first: COLD_USERS.count, count: USERS - COLD_USERS.count };

/** Spare games are half-played too. They warm up the code that loads a game, and are then read. */
const COLD_GAMES_PER_SPARE = 8;
/** Bytes are weighed over this many times one game a lane, with a `VACUUM` after each. */
const WEIGHED_BATCHES = 6;

export interface Options {
  /** How many games get a cold move in each round. */
  games: number;
  /** About how long whole games are timed for in each round. */
  seconds: number;
}

/** What one side did in one round. */
export interface Round {
  cold: Moves;
  whole: Moves;
  reads: Load;
}

/** What is found out once, after the last round. */
export interface Findings {
  storage: Storage;
  answersBeforeStoring: boolean;
}

/** One of the servers compared. Every side goes through these same steps. */
export class Side {
  private coldGames: Games = [];
  private spareGames: Games = [];

  constructor(
    private readonly host: Host,
    private readonly database: Cluster,
    private readonly options: Options,
  ) {}

  prepare(): Promise<void> {
    const spares = Math.max(LANES, Math.ceil(this.options.games / COLD_GAMES_PER_SPARE));
    return this.host.server.run(async () => {
      this.coldGames = await halfPlayGames(this.host, this.options.games, COLD_USERS);
      this.spareGames = await halfPlayGames(this.host, spares, OTHER_USERS);
    });
  }

  /** A new process runs each round, so it has seen none of the cold games. */
  async playRound(): Promise<Round> {
    const { host, options } = this;
    const round = await host.server.run(async () => {
      const gamesPerLane = await this.warmUp();
      const whole = await playWholeGames(host, gamesPerLane, OTHER_USERS);
      await host.ageTokens?.();
      await moveOnceInEach(host, this.spareGames);
      const cold = await moveOnceInEach(host, this.coldGames);
      return { cold, whole, reads: await readGames(this.spareGames, options.seconds / 2) };
    });
    await this.tidy();
    return round;
  }

  async inspect(): Promise<Findings> {
    const { host, database } = this;
    const growthOver = await watchGrowth(database, host.moveTable);
    const early = await host.server.run(async () => {
      for (let batch = 0; batch < WEIGHED_BATCHES; batch++) {
        await playWholeGames(host, 1, OTHER_USERS);
        await database.sql.query('VACUUM');
      }
      const match = this.spareGames[0]?.[0] as Match;
      await match.reconnect?.();
      return answersBeforeStoring(database, host.moveTable, () => match.move(untimed));
    });
    return { storage: await growthOver(WEIGHED_BATCHES * LANES), answersBeforeStoring: early };
  }

  /** Does PostgreSQL's housekeeping now, or it would fall in the next side's time. */
  async tidy(): Promise<void> {
    await this.database.sql.query('VACUUM ANALYZE');
    await this.database.sql.query('CHECKPOINT');
  }

  /** Plays whole games for at least `seconds`, and says how many a lane now plays in that time. */
  private async warmUp(): Promise<number> {
    // The first games of a process are slow, and would use up the time before it is warm.
    await playWholeGames(this.host, 1, OTHER_USERS);
    let [spent, last] = [0, 0];
    while (spent < this.options.seconds) {
      last = (await playWholeGames(this.host, 1, OTHER_USERS)).seconds;
      spent += last;
    }
    return Math.ceil(this.options.seconds / last);
  }
}
