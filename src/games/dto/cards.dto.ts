import { ApiProperty, ApiSchema, PartialType } from '@nestjs/swagger';
import {
  type Card,
  CARDS,
  type Color,
  COLORS,
  type Mountain,
  type Mountains,
  RULE_CHOICES,
  type Rules,
} from '../../engine/index.js';
import { choices, Flag, OneOf, WholeNumber } from '../../platform/http/fields.js';

export const CARD = choices('Card', CARDS);
export type Cards = readonly Card[];

export function CardList(description: string): PropertyDecorator {
  return ApiProperty({ ...CARD, isArray: true, description });
}

export function SecretCards(what: string): PropertyDecorator {
  const description = `${what} \`null\` where it is secret.`;
  return ApiProperty({ ...CARD, isArray: true, nullable: true, description });
}

@ApiSchema({ name: 'Mountain' })
export class MountainDto implements Mountain {
  @OneOf(choices('Color', COLORS))
  color!: Color;

  // Whether the mountain exists is for the rules to say.
  @WholeNumber({ min: 0, max: 99, example: 3 })
  value!: number;
}

@ApiSchema({ name: 'NumbersByColor' })
export class NumbersByColor implements Mountains {
  @ApiProperty({ type: 'integer', isArray: true })
  red!: readonly number[];

  @ApiProperty({ type: 'integer', isArray: true })
  blue!: readonly number[];

  @ApiProperty({ type: 'integer', isArray: true })
  green!: readonly number[];
}

@ApiSchema({ name: 'Rules' })
export class RulesDto implements Rules {
  @OneOf(choices('ClaimRule', RULE_CHOICES.claim), {
    description: 'How many goats the 3 takes: four (`more-than`, the default) or three.',
  })
  claim!: Rules['claim'];

  @Flag({ description: 'Whether every seat takes one more turn at the end. By default, no.' })
  finalRound!: boolean;

  @OneOf(choices('MountainRule', RULE_CHOICES.mountains), {
    description: 'With `by-players`, four or five players have lower mountains.',
  })
  mountains!: Rules['mountains'];
}

export class RulesChoice extends PartialType(RulesDto, { skipNullProperties: false }) {}
