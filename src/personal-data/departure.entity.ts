import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { User } from '../accounts/user.entity.js';

/** A deleted user who may still hold seats. It commits with the deletion, so a crash forgets none. */
@Entity('departures')
export class Departure {
  @PrimaryColumn('uuid')
  @ForeignKey(() => User)
  userId!: string;

  @Column('timestamptz')
  at!: Date;
}
