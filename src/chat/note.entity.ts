import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { User } from '../accounts/user.entity.js';
import { Game } from '../games/store/game.entity.js';

/** What a player has written down about one game. Nobody else sees it, even after the end. */
@Entity('notes')
export class Note {
  @PrimaryColumn('uuid')
  @ForeignKey(() => User)
  userId!: string;

  @PrimaryColumn('uuid')
  @ForeignKey(() => Game)
  gameId!: string;

  @Column('text')
  text!: string;
}
