import { Injectable, type Type } from '@nestjs/common';
import type { Job } from '../platform/jobs/job.entity.js';
import type { Report } from '../platform/report.js';
import type { Game } from './game.js';

/** Rows that follow from one game alone. They commit with each change, so they are never behind. */
export interface Projection<Row extends { gameId: string } = { gameId: string }> {
  entity: Type<Row>;
  /** Pure. It gives all of the game's rows, and the store writes what differs from before. */
  rowsOf: (game: Game) => Row[];
}

/** Says what work a change calls for. It is pure, and the jobs commit with the change. */
export type Reaction = (before: Game, after: Game) => Job[];

/** Rows that follow from many games, such as ratings. Jobs keep them up to date. */
export interface Totals {
  audit(report: Report): Promise<void>;
  rebuild(report: Report): Promise<void>;
}

/** Lets someone who has no seat watch a private game, as a spectator. */
export type Audience = (game: Game, userId: string) => Promise<boolean>;

/** Where a feature says what it keeps about games. Live play, `audit` and `rebuild` all read it. */
@Injectable()
export class GameRegistry {
  readonly projections: Projection[] = [];
  readonly reactions: Reaction[] = [];
  readonly totals: Totals[] = [];
  readonly audiences: Audience[] = [];

  addProjection<Row extends { gameId: string }>(projection: Projection<Row>): void {
    this.projections.push(projection);
  }

  addReaction(reaction: Reaction): void {
    this.reactions.push(reaction);
  }

  addAudience(audience: Audience): void {
    this.audiences.push(audience);
  }

  addTotals(totals: Totals): void {
    this.totals.push(totals);
  }
}
