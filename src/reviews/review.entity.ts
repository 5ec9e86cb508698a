import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { ReviewStep } from '../bots/review.js';
import { GameEntity } from '../games/index.js';

/** It grows a turn at a time, so a restart loses one turn's work. */
@Entity('reviews')
export class Review {
  @PrimaryColumn('uuid')
  @ForeignKey(() => GameEntity)
  gameId!: string;

  /** After 0 turns, 1 turn, and so on. */
  @Column('jsonb')
  steps!: ReviewStep[];
}
