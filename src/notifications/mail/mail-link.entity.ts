import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Channel } from '../channels/channel.entity.js';

export type LinkPurpose = 'verify' | 'reset';

/** A link that works once. It dies with its address, and with the password that it was made under. */
@Entity('mail_links')
export class MailLink {
  /** The token itself is never stored. */
  @PrimaryColumn('text')
  digest!: string;

  @Index()
  @Column('uuid')
  @ForeignKey(() => Channel, { onDelete: 'CASCADE' })
  channelId!: string;

  @Column('text')
  purpose!: LinkPurpose;

  @Column('text')
  passwordDigest!: string;

  @Column('timestamptz')
  expiresAt!: Date;
}
