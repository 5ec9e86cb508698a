import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { GameEntity } from '../../games/index.js';

/** A projection: a finished game as one viewer finds it, filed so that a search reads only its page. */
@Entity('archive')
@Index(['viewerId', 'variant', 'endedAt', 'gameId'])
export class ArchiveEntry {
  @PrimaryColumn('uuid')
  @ForeignKey(() => GameEntity)
  gameId!: string;

  /** A user's id, or `EVERYONE`. */
  @PrimaryColumn('uuid')
  viewerId!: string;

  /** See `variantKey`. */
  @Column('text')
  variant!: string;

  @Column('timestamptz')
  endedAt!: Date;
}
