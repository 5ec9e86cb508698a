import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Game } from '../store/game.entity.js';

/** Whose turn it is and until when: a row for each running game. Times are game time, in ms. */
@Entity('clocks')
export class Clock {
  @PrimaryColumn('uuid')
  @ForeignKey(() => Game)
  gameId!: string;

  /** `null` on a bot's turn, which is due at once. */
  @Index()
  @Column('uuid', { nullable: true })
  moverId!: string | null;

  @Column('double precision')
  startedAt!: number;

  @Column('double precision', { nullable: true })
  deadline!: number | null;

  /** When the server next has to act: to remind the mover, or to time them out. */
  @Index()
  @Column('double precision', { nullable: true })
  wakeAt!: number | null;

  /** While a server thinks about a bot's turn. */
  @Column('timestamptz', { nullable: true })
  leasedUntil!: Date | null;

  /** Rises with every change. An append commits only on the revision that it was decided on. */
  @Column('integer')
  revision!: number;
}

export type TurnClock = Omit<Clock, 'gameId' | 'leasedUntil'>;
