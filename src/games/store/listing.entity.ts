import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { NIL } from 'uuid';
import { Game } from './game.entity.js';
import type { Status } from './table.js';

export const PUBLIC_SHELF = NIL;

/** A projection. A game stands on the shelf of each of its players, and on the public one if it may. */
@Entity('listings')
@Index(['shelf', 'gameId'])
@Index(['shelf', 'status', 'gameId'])
export class Listing {
  @PrimaryColumn('uuid')
  @ForeignKey(() => Game)
  gameId!: string;

  /** A user's id, or `PUBLIC_SHELF`. */
  @PrimaryColumn('uuid')
  shelf!: string;

  @Column('text')
  status!: Status;
}
