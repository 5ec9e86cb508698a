import { ApiProperty } from '@nestjs/swagger';
import {
  decide,
  evolve,
  optionsFor,
  type PlayTurn,
  sameCards,
  type State,
  viewEvent,
  viewPosition,
} from '../../engine/index.js';
import { Problem } from '../../platform/problems/problem.js';
import { CardList, type Cards, MountainDto, NumbersByColor } from '../dto/cards.dto.js';

export class Preview {
  @CardList('The goats of the flocks that the play would cost.')
  lost!: Cards;

  @ApiProperty({
    type: 'integer',
    example: 4,
    description: 'New penalty cards: goats lost and cards discarded.',
  })
  penalties!: number;

  @ApiProperty({ type: 'integer', example: -1, description: 'The change in my score.' })
  points!: number;

  @ApiProperty({ type: 'integer', example: 6, description: 'My score afterwards.' })
  score!: number;

  @CardList('My hand afterwards.')
  hand!: Cards;

  @ApiProperty({ description: 'My flocks afterwards.' })
  flocks!: NumbersByColor;

  @ApiProperty({
    type: [MountainDto],
    description: 'If the move claims nothing: what it could claim.',
  })
  unclaimed!: readonly MountainDto[];

  @ApiProperty()
  reshuffles!: boolean;

  @ApiProperty()
  startsFinalRound!: boolean;

  @ApiProperty()
  endsGame!: boolean;
}

/** Plays the move on a copy, and keeps only what does not depend on the order of the deck. */
export function previewOf(state: State, command: PlayTurn): Preview {
  const { seat, move } = command;
  const { event, refusal } = decide(state, command, (pile) => [...pile]);
  if (refusal) throw new Problem(refusal.code, refusal.detail);

  const turn = viewEvent(event, seat);
  const position = viewPosition(state, seat);
  const before = position.seats[seat];
  const after = viewPosition(evolve(state, event), seat).seats[seat];
  if (turn.type !== 'turn-played' || !before || !after?.hand) throw new Error('A move is a turn.');
  const option = optionsFor(state, seat).find(({ play }) => sameCards(play, move.play));
  return {
    lost: turn.lost,
    penalties: after.penalties - before.penalties,
    points: after.score - before.score,
    score: after.score,
    hand: after.hand,
    flocks: after.flocks,
    unclaimed: move.claim ? [] : (option?.claims ?? []),
    reshuffles: turn.reshuffle !== null,
    startsFinalRound: position.finalTurnsLeft === null && turn.finalTurnsLeft !== null,
    endsGame: turn.ending !== null,
  };
}
