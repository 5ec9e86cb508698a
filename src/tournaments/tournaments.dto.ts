import { ArrayMaxSize, ArrayMinSize, IsArray } from 'class-validator';
import { isNameOrId, tidyName } from '../accounts/names.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../engine/index.js';
import { RulesChoice, VISIBILITY, type Visibility } from '../games/index.js';
import { TurnSeconds } from '../lobby/lobby.dto.js';
import {
  choices,
  field,
  type FieldOptions,
  Flag,
  Line,
  Moment,
  Nested,
  OneOf,
  OnlyOf,
  Paragraphs,
  tidied,
  WholeNumber,
} from '../platform/http/fields.js';
import { ById, PageQuery } from '../platform/http/pages.js';
import { MOST_ENTRANTS, MOST_ROUNDS } from './plan.js';
import {
  type Format,
  FORMATS,
  TOURNAMENT_STATUSES,
  type TournamentStatus,
} from './tournament.entity.js';

const FORMAT = choices('TournamentFormat', FORMATS);
const TOURNAMENT_STATUS = choices('TournamentStatus', TOURNAMENT_STATUSES);

function Title(options: FieldOptions = {}): PropertyDecorator {
  return Line({ max: 80, example: 'Winter league', ...options });
}

function Description(): PropertyDecorator {
  return Paragraphs({ min: 0, max: 2000, optional: true, example: 'Everyone is welcome.' });
}

function Rounds(options: FieldOptions): PropertyDecorator {
  return WholeNumber({ min: 1, max: MOST_ROUNDS, example: 5, ...options });
}

function StartsAt(): PropertyDecorator {
  return Moment({
    optional: true,
    nullable: true,
    example: null,
    description: 'When it starts by itself, within a year. With `null`, its organiser starts it.',
  });
}

export class NewTournament {
  @Title()
  name!: string;

  @Description()
  description?: string;

  @OneOf(FORMAT)
  format!: Format;

  @WholeNumber({ min: MIN_PLAYERS, max: MAX_PLAYERS, example: 4 })
  tableSize!: number;

  @Rounds({ description: 'Without the final.' })
  rounds!: number;

  @Flag({
    optional: true,
    description: 'Whether the best `tableSize` players meet in one more game. By default, no.',
  })
  final?: boolean;

  @Flag({
    optional: true,
    description: 'For a league: whether every round is dealt at the start. By default, yes.',
  })
  allAtOnce?: boolean;

  @OneOf(VISIBILITY, {
    optional: true,
    description: 'By default, `private`: it is entered with its `invite`.',
  })
  visibility?: Visibility;

  @Nested(RulesChoice, { optional: true })
  rules?: RulesChoice;

  @TurnSeconds()
  turnSeconds?: number | null;

  @Flag({
    optional: true,
    example: false,
    description: 'Whether its games count for ratings. Not in the `manual` format.',
  })
  rated?: boolean;

  @StartsAt()
  startsAt?: string | null;
}

export class TournamentChange {
  @Title({ optional: true })
  name?: string;

  @Description()
  description?: string;

  @Rounds({
    optional: true,
    description: 'Only before the start. Once someone has entered, it can only be lowered.',
  })
  rounds?: number;

  @StartsAt()
  startsAt?: string | null;
}

export class TournamentsQuery extends PageQuery {
  @OneOf(TOURNAMENT_STATUS, { optional: true })
  status?: TournamentStatus;

  @Flag({ inUrl: true, optional: true, description: 'Whether I organise it, or have entered it.' })
  mine?: boolean;
}

export class TournamentGamesQuery extends PageQuery {
  @WholeNumber({ min: 1, max: MOST_ROUNDS + 1, inUrl: true, optional: true })
  round?: number;
}

export class ByRound extends ById {
  @WholeNumber({ min: 1, max: MOST_ROUNDS + 1, inUrl: true })
  round!: number;
}

export class Withdrawal {
  @Flag({
    optional: true,
    description: 'Whether to resign my running games in it too. By default, they go on.',
  })
  resign?: boolean;
}

export class NewRound {
  @field(
    {
      example: [['ada', 'bo']],
      description:
        "Each table's entrants, by name or id. One alone has a bye, and whoever is not named sits the round out.",
    },
    {
      type: 'array',
      minItems: 1,
      maxItems: MOST_ENTRANTS,
      items: { type: 'array', minItems: 1, maxItems: MAX_PLAYERS, items: { type: 'string' } },
    },
    [
      tidied(tidyName),
      IsArray({ message: 'must be a list' }),
      ArrayMinSize(1, { message: 'must hold at least one table' }),
      ArrayMaxSize(MOST_ENTRANTS, { message: `must hold at most ${MOST_ENTRANTS} tables` }),
      OnlyOf((table) => Array.isArray(table) && table.length > 0, 'lists of names'),
      OnlyOf(isNameOrId, 'names and ids', 1),
    ],
  )
  tables!: string[][];
}
