import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { GameEntity } from '../game.entity.js';
import type { Status } from '../game.js';

/** In place of a user's id, on rows that anyone may see. */
export const EVERYONE = '00000000-0000-0000-0000-000000000000';

/** A projection: a game is listed for each of its players, and for everyone if it is public. */
@Entity('listings')
@Index(['viewerId', 'gameId'])
@Index(['viewerId', 'status', 'gameId'])
@Index(['viewerId', 'endedAt', 'gameId'], { where: 'ended_at IS NOT NULL' })
export class Listing {
  @PrimaryColumn('uuid')
  @ForeignKey(() => GameEntity)
  gameId!: string;

  /** A user's id, or `EVERYONE`. */
  @PrimaryColumn('uuid')
  viewerId!: string;

  @Column('text')
  status!: Status;

  @Column('timestamptz', { nullable: true })
  endedAt!: Date | null;
}
