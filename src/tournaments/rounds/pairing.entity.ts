import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Tournament } from '../tournament.entity.js';

/** One table of one round. */
@Entity('pairings')
@Index(['tournamentId', 'round', 'gameId'])
export class Pairing {
  /** The id that its game has, or is going to have. */
  @PrimaryColumn('uuid')
  gameId!: string;

  @Column('uuid')
  @ForeignKey(() => Tournament)
  tournamentId!: string;

  @Column('smallint')
  round!: number;

  /** In seat order. */
  @Column('json')
  userIds!: string[];

  /** A `closed` game was dealt, and the bot has played it to its end or is doing so. */
  @Column('text')
  status!: 'planned' | 'bye' | 'dealt' | 'closed';

  /** In game time, once the organiser has given notice. */
  @Index({ where: 'closes_at IS NOT NULL' })
  @Column('double precision', { nullable: true })
  closesAt!: number | null;
}
