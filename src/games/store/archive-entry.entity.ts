import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Game } from './game.entity.js';

/** A projection: a finished game on one of its shelves, filed so that a search reads only its page. */
@Entity('archive')
@Index(['shelf', 'variant', 'endedAt', 'gameId'])
export class ArchiveEntry {
  @PrimaryColumn('uuid')
  @ForeignKey(() => Game)
  gameId!: string;

  /** A user's id, or `PUBLIC_SHELF`. */
  @PrimaryColumn('uuid')
  shelf!: string;

  /** See `variantKey`. */
  @Column('text')
  variant!: string;

  @Column('timestamptz')
  endedAt!: Date;
}
