import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One row, renewed by every server that can take a move. game-time.ts says what it is for. */
@Entity('heartbeat')
export class HeartbeatEntity {
  @PrimaryColumn('boolean')
  id!: true;

  /** The game time at the latest beat. Only this makes a turn late. */
  @Column('double precision')
  provenTime!: number;

  /** Wall time less game time, for showing a deadline as a date. */
  @Column('double precision')
  wallOffset!: number;

  @Column('boolean')
  paused!: boolean;

  /** A server that cannot store moves raises this at each beat, which stops the others' time too. */
  @Column('integer', { default: 0 })
  stalls!: number;
}
