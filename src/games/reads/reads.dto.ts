import { IntersectionType } from '@nestjs/swagger';
import { NameOrId } from '../../accounts/names.js';
import { MAX_PLAYERS } from '../../engine/index.js';
import { choices, Flag, OneOf, WholeNumber } from '../../platform/http/fields.js';
import { ById, PageQuery } from '../../platform/http/pages.js';
import { STATUS } from '../dto/game.dto.js';
import { type Origin, ORIGINS } from '../game.entity.js';
import type { Status } from '../game.js';

const GAME_ORDERS = ['opened', 'ended'] as const;
export type GameOrder = (typeof GAME_ORDERS)[number];

export class GamesQuery extends PageQuery {
  @OneOf(STATUS, { optional: true })
  status?: Status;

  @NameOrId({ optional: true })
  player?: string;

  @OneOf(choices('Origin', ORIGINS), { optional: true })
  origin?: Origin;

  @Flag({ inUrl: true, optional: true, description: 'Whether I sit there.' })
  seated?: boolean;

  @Flag({ inUrl: true, optional: true, description: 'Whether it waits for my move.' })
  myTurn?: boolean;

  @Flag({
    inUrl: true,
    optional: true,
    description: 'Whether I could sit down with no invitation.',
  })
  joinable?: boolean;

  @OneOf(choices('GameOrder', GAME_ORDERS), {
    optional: true,
    description:
      'By default the latest to be opened comes first. `ended` lists only dealt games that are over, the latest to end first.',
  })
  order?: GameOrder;
}

export class SeatQuery {
  @WholeNumber({
    min: 0,
    max: MAX_PLAYERS - 1,
    inUrl: true,
    optional: true,
    description: 'Show what this seat saw then, and never more than I may see.',
  })
  seat?: number;
}

export class SentencesQuery {
  @Flag({
    inUrl: true,
    optional: true,
    description: 'Whether each event comes with a sentence that tells it.',
  })
  sentences?: boolean;
}

export class EventsQuery extends IntersectionType(PageQuery, SeatQuery, SentencesQuery) {
  @WholeNumber({ min: 0, inUrl: true, optional: true, description: 'Only versions after this.' })
  after?: number;
}

export class ByTurn extends ById {
  @WholeNumber({ min: 0, inUrl: true, description: 'Turns played: 0 is the deal.' })
  n!: number;
}

export class ByPlayer extends ById {
  @NameOrId({ description: "A user's name or id, or at a table a player's `seatId`." })
  player!: string;
}
