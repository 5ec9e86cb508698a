import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { User } from '../accounts/user.entity.js';
import { GameEntity } from '../games/index.js';

/** Kept outside the log, so that it can go with its author. */
@Entity('messages')
@Index(['gameId', 'id'])
@Index(['authorId', 'id'])
export class Message {
  @PrimaryGeneratedColumn('identity', { type: 'integer', generatedIdentity: 'ALWAYS' })
  id!: number;

  @Column('uuid')
  @ForeignKey(() => GameEntity)
  gameId!: string;

  @Column('uuid')
  @ForeignKey(() => User)
  authorId!: string;

  @Column('timestamptz')
  at!: Date;

  @Column('text')
  text!: string;
}
