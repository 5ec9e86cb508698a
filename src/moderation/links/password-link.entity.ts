import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { User } from '../../accounts/user.entity.js';

/** A link that a host has made, by which a user can choose a new password once. */
@Entity('password_links')
export class PasswordLink {
  @PrimaryColumn('uuid')
  @ForeignKey(() => User)
  userId!: string;

  /** The token itself is never stored. */
  @Column('text', { unique: true })
  digest!: string;

  @Column('uuid')
  hostId!: string;

  @Column('timestamptz')
  expiresAt!: Date;
}
