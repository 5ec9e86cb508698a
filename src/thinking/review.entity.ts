import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { ReviewStep } from '../bots/review.js';
import { Game } from '../games/store/game.entity.js';

/** Both the job and its result. It grows a turn at a time, so a restart loses one turn's work. */
@Entity('reviews')
export class Review {
  @PrimaryColumn('uuid')
  @ForeignKey(() => Game)
  gameId!: string;

  /** After 0 turns, 1 turn, and so on. */
  @Column('jsonb')
  steps!: ReviewStep[];

  /** `null` once it is done. */
  @Index({ where: 'waiting_since IS NOT NULL' })
  @Column('timestamptz', { nullable: true })
  waitingSince!: Date | null;

  @Column('timestamptz', { nullable: true })
  leasedUntil!: Date | null;
}
