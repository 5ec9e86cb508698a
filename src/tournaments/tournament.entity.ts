import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { User } from '../accounts/user.entity.js';
import type { Rules } from '../engine/index.js';
import type { Visibility } from '../games/index.js';

export const FORMATS = ['league', 'swiss', 'manual'] as const;
export type Format = (typeof FORMATS)[number];

export const TOURNAMENT_STATUSES = ['open', 'playing', 'finished', 'cancelled'] as const;
export type TournamentStatus = (typeof TOURNAMENT_STATUSES)[number];

@Entity('tournaments')
export class Tournament {
  @PrimaryColumn('uuid')
  id!: string;

  @Index()
  @Column('uuid')
  @ForeignKey(() => User)
  organiserId!: string;

  @Column('text')
  name!: string;

  @Column('text')
  description!: string;

  @Column('text')
  format!: Format;

  @Column('smallint')
  tableSize!: number;

  /** Without the final. */
  @Column('smallint')
  rounds!: number;

  @Column('boolean')
  final!: boolean;

  /** Whether a league deals every round at its start. */
  @Column('boolean')
  allAtOnce!: boolean;

  @Column('text')
  visibility!: Visibility;

  @Column('text', { nullable: true })
  invite!: string | null;

  @Column('json')
  rules!: Rules;

  @Column('integer', { nullable: true })
  turnSeconds!: number | null;

  @Column('boolean')
  rated!: boolean;

  /** For its pairings. It has no bearing on any deck. */
  @Column('integer')
  seed!: number;

  @Column('text')
  status!: TournamentStatus;

  /** The latest round that has begun, or 0. */
  @Column('smallint')
  round!: number;

  /** Counts its changes, its entrants' too, so that a pairing made from an earlier state is not stored. */
  @Column('integer')
  revision!: number;

  @Column('timestamptz')
  createdAt!: Date;

  /** In game time, so that a wrong wall clock starts nothing. Set only while it is open. */
  @Index({ where: 'starts_at IS NOT NULL' })
  @Column('double precision', { nullable: true })
  startsAt!: number | null;

  @Column('timestamptz', { nullable: true })
  endedAt!: Date | null;
}
