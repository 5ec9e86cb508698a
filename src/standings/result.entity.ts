import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { LeaveReason } from '../engine/index.js';
import { GameEntity } from '../games/index.js';

/** A projection: how one seat did. It repeats what figures are grouped by, so they need no join. */
@Entity('results')
export class Result {
  @PrimaryColumn('uuid')
  @ForeignKey(() => GameEntity)
  gameId!: string;

  @PrimaryColumn('smallint')
  seat!: number;

  /** `null` for one of the server's bots. */
  @Column('uuid', { nullable: true })
  userId!: string | null;

  @Column('smallint')
  size!: number;

  @Column('smallint')
  score!: number;

  @Column('smallint')
  place!: number;

  @Column('smallint')
  penalties!: number;

  /** The turns that came to the player, missed or not. */
  @Column('smallint')
  turns!: number;

  @Column('smallint')
  misses!: number;

  @Column('boolean')
  isPublic!: boolean;

  @Column('boolean')
  withBots!: boolean;

  @Column('boolean')
  playedOut!: boolean;

  @Column('text', { nullable: true })
  leaveReason!: LeaveReason | null;
}
