import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The columns, and their order, are those that rate-limiter-flexible expects. */
@Entity('throttle_counts')
export class ThrottleCount {
  @PrimaryColumn('text')
  key!: string;

  @Column('integer')
  points!: number;

  @Column('bigint', { nullable: true })
  expire!: string | null;
}
