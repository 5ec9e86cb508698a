import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { User } from '../../accounts/user.entity.js';
import type { Rules } from '../../engine/index.js';

export const VISIBILITIES = ['private', 'public'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** A table's settings. Primary data: the log knows nothing of them. */
@Entity('games')
export class Game {
  /** A version 7 UUID, so ids sort by age. */
  @PrimaryColumn('uuid')
  id!: string;

  @Column('uuid')
  @ForeignKey(() => User)
  creatorId!: string;

  @Column('smallint')
  size!: number;

  @Column('text')
  visibility!: Visibility;

  @Column('text', { nullable: true })
  invite!: string | null;

  @Column('json')
  rules!: Rules;

  @Column('timestamptz')
  createdAt!: Date;
}
