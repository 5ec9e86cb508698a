import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { User } from '../../accounts/user.entity.js';
import { Tournament } from '../tournament.entity.js';

export const ENTRY_STATUSES = ['entered', 'withdrawn', 'removed'] as const;
export type EntryStatus = (typeof ENTRY_STATUSES)[number];

@Entity('entrants')
export class Entrant {
  @PrimaryColumn('uuid')
  @ForeignKey(() => Tournament)
  tournamentId!: string;

  @Index()
  @PrimaryColumn('uuid')
  @ForeignKey(() => User)
  userId!: string;

  /** Sorts in the order of entry. 0 is someone who was removed before the start, and may not return. */
  @Column('integer')
  number!: number;

  @Column('text')
  status!: EntryStatus;
}
