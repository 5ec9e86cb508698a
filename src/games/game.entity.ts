import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { User } from '../accounts/user.entity.js';
import type { Rules } from '../engine/index.js';

export const VISIBILITIES = ['private', 'public'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const ORIGINS = ['table', 'import', 'branch'] as const;
export type Origin = (typeof ORIGINS)[number];

export const BRANCH_DECKS = ['shuffled', 'same'] as const;

/** Where a branch starts from. */
export interface Branch {
  parentId: string;
  turns: number;
  deck: (typeof BRANCH_DECKS)[number];
}

export interface TournamentRound {
  id: string;
  round: number;
}

/** A table's settings. Primary data: the log knows nothing of them. */
@Entity('games')
@Index(['creatorId'], { where: `origin = 'import'` })
export class GameEntity {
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

  /** `null` is no clock. */
  @Column('integer', { nullable: true })
  turnSeconds!: number | null;

  /** In game time. Set while the table is open. */
  @Index({ where: 'expires_at IS NOT NULL' })
  @Column('double precision', { nullable: true })
  expiresAt!: number | null;

  /** Given up before the deal. */
  @Column('boolean', { default: false })
  cancelled!: boolean;

  /** The users whom the creator removed. */
  @Column('uuid', { array: true, default: '{}' })
  barred!: string[];

  /** The users whom the creator has invited, and who have not answered. Each has a seat kept. */
  @Column('uuid', { array: true, default: '{}' })
  held!: string[];

  @Column('uuid', { nullable: true })
  @ForeignKey(() => GameEntity)
  rematchId!: string | null;

  @Column('uuid', { nullable: true })
  rematchOf!: string | null;

  @Column('text', { default: 'table' })
  origin!: Origin;

  @Column('json', { nullable: true })
  branch!: Branch | null;

  @Column('json', { nullable: true })
  tournament!: TournamentRound | null;

  @Column('boolean', { default: false })
  rated!: boolean;

  /** How many people signed up on the strength of its invite code. */
  @Column('smallint', { default: 0 })
  newcomers!: number;
}
