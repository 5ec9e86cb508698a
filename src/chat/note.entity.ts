import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { User } from '../accounts/user.entity.js';
import { GameEntity } from '../games/index.js';

/** What a player has written down about one game. Nobody else sees it, even after the end. */
@Entity('notes')
export class Note {
  @PrimaryColumn('uuid')
  @ForeignKey(() => User)
  userId!: string;

  @PrimaryColumn('uuid')
  @ForeignKey(() => GameEntity)
  gameId!: string;

  @Column('text')
  text!: string;
}
