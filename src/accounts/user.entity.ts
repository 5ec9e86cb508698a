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

  @Column('boolean', { default: false })
  isHost!: boolean;

  /** By a host. They can play, but can write nothing that others would read. */
  @Column('boolean', { default: false })
  muted!: boolean;

  /** What a suspended user is told when they try to sign in. */
  @Column('text', { nullable: true })
  suspensionReason!: string | null;

  /** By a host. Their tokens and password are kept, and open nothing. Their name is not shown. */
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
