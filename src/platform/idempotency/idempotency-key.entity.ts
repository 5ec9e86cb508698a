import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** Holds an id and two digests, so that no answer and no user's text is kept here. */
@Entity('idempotency_keys')
export class IdempotencyKey {
  /** Of the user and the key. */
  @PrimaryColumn('text')
  digest!: string;

  /** Of the request. */
  @Column('text')
  fingerprint!: string;

  @Column('text')
  createdId!: string;

  @Index()
  @Column('timestamptz')
  expiresAt!: Date;
}
