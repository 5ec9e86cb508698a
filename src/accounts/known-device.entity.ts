import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { User } from './user.entity.js';

/** A device or a network from which a user has given the right password. */
@Entity('known_devices')
export class KnownDevice {
  @PrimaryColumn('uuid')
  @ForeignKey(() => User)
  userId!: string;

  /** Of the user's id, with the device's secret or the network's address. */
  @PrimaryColumn('text')
  digest!: string;

  @Column('timestamptz')
  usedAt!: Date;
}
