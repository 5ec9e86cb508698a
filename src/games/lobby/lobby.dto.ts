import { MAX_PLAYERS, MIN_PLAYERS } from '../../engine/index.js';
import { Nested, OneOf, Text, WholeNumber } from '../../platform/http/fields.js';
import { RulesChoice } from '../shapes/cards.dto.js';
import { VISIBILITY } from '../shapes/game.dto.js';
import type { Visibility } from '../store/game.entity.js';

export class NewGame {
  @WholeNumber({ min: MIN_PLAYERS, max: MAX_PLAYERS, example: 2 })
  players!: number;

  @OneOf(VISIBILITY, { optional: true, description: 'By default, `private`.' })
  visibility?: Visibility;

  @Nested(RulesChoice, { optional: true })
  rules?: RulesChoice;
}

export class Joining {
  @Text({
    max: 100,
    optional: true,
    nullable: true,
    tidy: (code) => code.trim().toLowerCase(),
    description: 'The code of a private table.',
  })
  invite?: string | null;
}
