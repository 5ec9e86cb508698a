import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { User } from '../accounts/user.entity.js';
import { GameEntity } from '../games/index.js';

/** Kept outside the log, so that it can go with its author. */
@Entity('messages')
@Index(['gameId', 'id'])
@Index(['authorId', 'id'])
@Index(['tournamentId', 'id'], { where: 'tournament_id IS NOT NULL' })
export class Message {
  @PrimaryGeneratedColumn('identity', { type: 'integer', generatedIdentity: 'ALWAYS' })
  id!: number;

  /** A message is in a table's chat, or in a tournament's. */
  @Column('uuid', { nullable: true }) @ForeignKey(() => GameEntity) gameId!: string | null;

  @Column('uuid', { nullable: true })
  tournamentId!: string | null;

  @Column('uuid')
  @ForeignKey(() => User)
  authorId!: string;

  @Column('timestamptz')
  at!: Date;

  @Column('text')
  text!: string;
}

/** Whose chat it is. */
export type Room = { gameId: string } | { tournamentId: string };
