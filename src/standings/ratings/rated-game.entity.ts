import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { GameEntity } from '../../games/index.js';

/** Primary data: ratings depend on the order of games, and logs have no order among themselves. */
@Entity('rated_games')
export class RatedGame {
  @PrimaryColumn('uuid')
  @ForeignKey(() => GameEntity)
  gameId!: string;

  @Column('timestamptz')
  endedAt!: Date;

  /** Its place in that order, from 1. */
  @Column('integer', { unique: true })
  sequence!: number;
}
