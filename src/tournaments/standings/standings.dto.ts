import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { UserOrFormer } from '../../accounts/accounts.dto.js';

@ApiSchema({ description: "One of an entrant's tables: a cell of the cross table." })
export class RoundResult {
  @ApiProperty({ type: 'integer' })
  round!: number;

  @ApiProperty({ type: String, format: 'uuid', nullable: true, description: '`null` for a bye.' })
  gameId!: string | null;

  @ApiProperty({
    type: 'array',
    items: { type: 'string', nullable: true },
    description: 'Their names. A deleted user has `null`.',
  })
  opponents!: (string | null)[];

  @ApiProperty({ type: Number, nullable: true, description: 'From 0 to 1, once the game is over.' })
  points!: number | null;

  @ApiProperty({ type: 'integer', nullable: true })
  place!: number | null;

  @ApiProperty({ description: 'Whether the round was closed, so that the bot finished this game.' })
  closedEarly!: boolean;
}

export class Standing {
  @ApiProperty({
    type: 'integer',
    description: 'By the final, then `points`, `opponentPoints` and `score`. Equals share a rank.',
  })
  rank!: number;

  @ApiProperty()
  user!: UserOrFormer;

  @ApiProperty({ description: 'Without the final. A bye counts 1.' })
  points!: number;

  @ApiProperty({ type: 'integer', description: 'Finished games, the final among them.' })
  games!: number;

  @ApiProperty({
    description:
      "The first tie-break: the sum of each opponent's `points`, times the share of a point that was taken from them.",
  })
  opponentPoints!: number;

  @ApiProperty({
    type: 'integer',
    description: "The second tie-break: the sum of the games' scores.",
  })
  score!: number;

  @ApiProperty({ type: 'integer', nullable: true })
  finalPlace!: number | null;

  @ApiProperty({ description: 'Whether they get no more games.' })
  withdrawn!: boolean;

  @ApiProperty({ type: [RoundResult] })
  results!: RoundResult[];
}
