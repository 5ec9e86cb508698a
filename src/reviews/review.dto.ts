import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { explain } from '../bots/index.js';
import type { ReviewStep, Verdict } from '../bots/review.js';
import type { State } from '../engine/index.js';
import { MoveDto } from '../games/index.js';

const MOST_LISTED = 3;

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

  @ApiProperty({
    type: Number,
    nullable: true,
    minimum: 0,
    maximum: 1,
    description:
      'The chance of winning that it gave up against `better`. `null` in a review that is older than this field.',
  })
  chanceLost!: number | null;

  @ApiProperty({
    type: String,
    nullable: true,
    description: 'Why `better` is better, from what the search measured.',
  })
  reason!: string | null;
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

  @ApiProperty({
    type: 'array',
    items: { type: 'array', items: { type: 'integer' } },
    description:
      'By seat: the turns of up to three mistakes, by the chance of winning that they lost.',
  })
  decisiveTurns!: number[][];
}

export class ReviewedGame {
  @ApiProperty({ format: 'uuid' })
  gameId!: string;

  @ApiProperty({ format: 'date-time' })
  endedAt!: string;

  @ApiProperty({ description: "The sum of the costs of the player's mistakes." })
  pointsLost!: number;

  @ApiProperty({ type: 'integer' })
  mistakes!: number;
}

/** With a `seat`, it holds nothing that depends on a card which that seat could not see. */
export function showReview(steps: readonly ReviewStep[], final: State, seat?: number): ReviewDto {
  const moves = steps.flatMap(({ verdict }, turn): ReviewedMove[] =>
    verdict && (seat ?? verdict.seat) === verdict.seat ? [showVerdict(verdict, turn)] : [],
  );
  const worstBy = (order: (a: ReviewedMove, b: ReviewedMove) => number): number[][] =>
    final.seats.map((_, mover) =>
      moves
        .filter((move) => move.better && move.seat === mover)
        .sort(order)
        .slice(0, MOST_LISTED)
        .map(({ turn }) => turn),
    );
  const chances = steps.map((step) =>
    seat === undefined ? step.chances : step.chancesSeen?.[seat],
  );
  return {
    done: steps.length >= final.turn,
    progress: steps.length / final.turn,
    chances: chances.every((each) => each !== undefined) ? chances : [],
    moves,
    costliestTurns: worstBy((a, b) => b.cost - a.cost),
    decisiveTurns: worstBy((a, b) => (b.chanceLost ?? 0) - (a.chanceLost ?? 0) || b.cost - a.cost),
  };
}

function showVerdict(
  { seat, better, cost, chanceLost, reasons = [] }: Verdict,
  turn: number,
): ReviewedMove {
  return {
    turn,
    seat,
    better: better && { turn, ...better },
    cost,
    chanceLost: chanceLost ?? null,
    reason: explain(reasons) || null,
  };
}
