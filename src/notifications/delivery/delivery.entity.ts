import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Channel } from '../channels/channel.entity.js';
import type { LinkPurpose } from '../mail/mail-link.entity.js';
import type { NoticeKind } from '../notices/owed-notices.js';

export type DeliveryKind = NoticeKind | LinkPurpose | 'test' | 'webhook-off';

export const DELIVERY_STATUSES = ['pending', 'sent', 'dropped', 'failed'] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

/** One message on one channel. It holds no text, and keeps its id through every retry. */
@Entity('deliveries')
@Index(['channelId', 'serial'])
@Index(['channelId', 'gameId', 'serial'], { where: `kind = 'chat'` })
export class Delivery {
  @PrimaryColumn('uuid')
  id!: string;

  @Column({ type: 'bigint', generated: 'identity', generatedIdentity: 'ALWAYS' })
  serial!: string;

  /** `null` where a reset was asked for an unknown address. */
  @Column('uuid', { nullable: true })
  @ForeignKey(() => Channel, { onDelete: 'CASCADE' })
  channelId!: string | null;

  @Column('text')
  kind!: DeliveryKind;

  @Column('uuid', { nullable: true })
  gameId!: string | null;

  @Column('uuid', { nullable: true })
  tournamentId!: string | null;

  @Column('smallint', { nullable: true })
  version!: number | null;

  /** The message that a `chat` notice arose from. It is no foreign key: a message goes with its author. */
  @Column('integer', { nullable: true })
  messageId!: number | null;

  @Column('text', { default: 'pending' })
  status!: DeliveryStatus;

  @Column('smallint', { default: 0 })
  attempts!: number;

  /** How the latest attempt ended, such as "HTTP 500". */
  @Column('text', { nullable: true })
  answer!: string | null;

  @Index()
  @Column('timestamptz')
  createdAt!: Date;
}
