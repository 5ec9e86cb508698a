import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import type { ReviewStep } from '../bots/review.js';
import type { State } from '../engine/index.js';
import { MoveDto } from '../games/index.js';

const COSTLIEST = 3;

class ReviewedMove {
  @ApiProperty({ type: 'integer' })
  turn!: number;

  @ApiProperty({ type: 'integer' })
  seat!: number;

  @ApiProperty({
    type: MoveDto,
    nullable: true,
    description: '`null` unless one is clearly better, by what the player could see.',
  })
  better!: MoveDto | null;

  @ApiProperty({
    description: 'The points that the move is expected to cost against `better`; else 0.',
  })
  cost!: number;
}

@ApiSchema({ name: 'Review', description: 'It grows turn by turn until it is `done`.' })
export class ReviewDto {
  @ApiProperty()
  done!: boolean;

  @ApiProperty({ minimum: 0, maximum: 1 })
  progress!: number;

  @ApiProperty({
    type: 'array',
    items: { type: 'array', items: { type: 'number' } },
    description: "After 0 turns, 1 turn, and so on: each seat's chance of winning.",
  })
  chances!: (readonly number[])[];

  @ApiProperty({
    type: [ReviewedMove],
    description: "The moves that a seat chose itself: not a stand-in's.",
  })
  moves!: ReviewedMove[];

  @ApiProperty({
    type: 'array',
    items: { type: 'array', items: { type: 'integer' } },
    description: 'By seat: the turns of up to three mistakes, costliest first.',
  })
  costliestTurns!: number[][];
}

export function showReview(steps: readonly ReviewStep[], final: State): ReviewDto {
  const moves = steps.flatMap(({ verdict }, turn) =>
    verdict
      ? {
          turn,
          seat: verdict.seat,
          better: verdict.better && { turn, ...verdict.better },
          cost: verdict.cost,
        }
      : [],
  );
  const mistakes = moves.filter(({ better }) => better).sort((a, b) => b.cost - a.cost);
  return {
    done: steps.length >= final.turn,
    progress: steps.length / final.turn,
    chances: steps.map(({ chances }) => chances),
    moves,
    costliestTurns: final.seats.map((_, seat) =>
      mistakes.flatMap((move) => (move.seat === seat ? move.turn : [])).slice(0, COSTLIEST),
    ),
  };
}
