import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('users')
export class User {
  @PrimaryColumn('uuid')
  id!: string;

  /** As typed. A deleted user has no name. */
  @Column('text', { nullable: true })
  name!: string | null;

  @Column('text', { nullable: true, unique: true })
  nameKey!: string | null;

  @Column('text', { nullable: true })
  passwordHash!: string | null;

  @Column('timestamptz')
  createdAt!: Date;

  /** Its owner says that a program plays on it. */
  @Column('boolean', { default: false })
  isBot!: boolean;

  /** By the host. Their tokens and password are kept, and open nothing. */
  @Column('boolean', { default: false })
  suspended!: boolean;

  /** The end of the latest vacation, in game time. */
  @Column('double precision', { nullable: true })
  awayUntil!: number | null;

  @Column('smallint', { nullable: true })
  vacationYear!: number | null;

  @Column('integer', { default: 0 })
  vacationSecondsUsed!: number;
}
