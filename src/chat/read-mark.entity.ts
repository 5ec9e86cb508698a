import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { User } from '../accounts/user.entity.js';
import { GameEntity } from '../games/index.js';

/** The last message that a player has seen at one table, on any of their devices. */
@Entity('read_marks')
export class ReadMark {
  @PrimaryColumn('uuid')
  @ForeignKey(() => User)
  userId!: string;

  @PrimaryColumn('uuid')
  @ForeignKey(() => GameEntity)
  gameId!: string;

  @Column('integer')
  messageId!: number;
}
