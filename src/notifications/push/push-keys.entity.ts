import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The server's VAPID keys, in one row. Every subscription is bound to them, so they never change. */
@Entity('push_keys')
export class PushKeys {
  @PrimaryColumn('boolean')
  id!: boolean;

  @Column('text')
  publicKey!: string;

  @Column('text')
  privateKey!: string;
}
