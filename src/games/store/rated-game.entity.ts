import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Game } from './game.entity.js';

/** Primary data: ratings depend on the order of games, and logs have no order among themselves. */
@Entity('rated_games')
@Index(['endedAt', 'gameId'], { where: 'sequence IS NULL' })
export class RatedGame {
  @PrimaryColumn('uuid')
  @ForeignKey(() => Game)
  gameId!: string;

  @Column('timestamptz')
  endedAt!: Date;

  /** Its place in that order, from 1. `null` from the game's end until it is rated. */
  @Column('integer', { nullable: true, unique: true })
  sequence!: number | null;
}
