import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { GameEntity } from '../game.entity.js';

/** Whose turn it is and until when: a row for each running game. Times are game time, in ms. */
@Entity('clocks')
export class Clock {
  @PrimaryColumn('uuid')
  @ForeignKey(() => GameEntity)
  gameId!: string;

  /** `null` on a bot's turn. */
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
}

export type TurnClock = Omit<Clock, 'gameId'>;
