import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { User } from '../../accounts/user.entity.js';

/** A link by which a host lets people sign up. */
@Entity('site_invitations')
export class SiteInvitation {
  @PrimaryColumn('uuid')
  id!: string;

  /** As it is, so that a host can show it again. */
  @Column('text', { unique: true })
  code!: string;

  @Column('uuid')
  @ForeignKey(() => User)
  hostId!: string;

  @Column('integer')
  uses!: number;

  @Column('integer')
  used!: number;

  @Column('timestamptz')
  expiresAt!: Date;
}
