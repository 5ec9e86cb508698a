import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One row, renewed by every server that can take a move. game-time.ts says what it is for. */
@Entity('heartbeat')
export class HeartbeatEntity {
  @PrimaryColumn('boolean')
  id!: true;

  /** Wall time, in milliseconds. */
  @Column('double precision')
  beatAt!: number;

  /** All the milliseconds ever given back. */
  @Column('double precision')
  credit!: number;

  @Column('boolean')
  paused!: boolean;
}
