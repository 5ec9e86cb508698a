import { Column, Entity, ForeignKey, Index, PrimaryColumn, Unique } from 'typeorm';
import { User } from '../accounts/user.entity.js';
import type { BotLevel } from '../bots/index.js';
import { GameEntity } from './game.entity.js';

/** Who sits where. Primary data: the log holds seat numbers only, so people can be erased. */
@Entity('players')
@Unique(['gameId', 'userId'])
@Unique(['gameId', 'seat'])
export class PlayerEntity {
  /** Sorts in the order of sitting down. */
  @PrimaryColumn('uuid')
  id!: string;

  @Column('uuid')
  @ForeignKey(() => GameEntity)
  gameId!: string;

  @Index()
  @Column('uuid', { nullable: true })
  @ForeignKey(() => User)
  userId!: string | null;

  @Column('text', { nullable: true })
  bot!: BotLevel | null;

  /** The name in an imported record. */
  @Column('text', { nullable: true })
  label!: string | null;

  /** Drawn at the deal, unless a branch has fixed it. */
  @Column('smallint', { nullable: true })
  seat!: number | null;
}
