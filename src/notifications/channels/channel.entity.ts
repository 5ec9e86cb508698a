import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { User } from '../../accounts/user.entity.js';
import { NOTICE_KINDS, type NoticeKind } from '../notices/owed-notices.js';

export type ChannelType = 'mail' | 'push' | 'webhook';

export const WEBHOOK_FORMATS = ['standard', 'discord', 'slack'] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

/** One way to reach a user: their address, a browser, or a webhook. */
@Entity('channels')
export class Channel {
  @PrimaryColumn('uuid')
  id!: string;

  @Index()
  @Column('uuid')
  @ForeignKey(() => User)
  userId!: string;

  @Column('text')
  type!: ChannelType;

  /** An address or a URL. */
  @Index({ where: `type = 'mail'` })
  @Column('text')
  target!: string;

  /** The unsubscribe token, the browser's `auth`, or the signing secret. */
  @Index({ where: `type = 'mail'` })
  @Column('text')
  secret!: string;

  /** The browser's `p256dh`. */
  @Column('text', { nullable: true })
  publicKey!: string | null;

  @Column('text', { nullable: true })
  format!: WebhookFormat | null;

  /** The kinds that are off, so that a kind added in a later release starts on. */
  @Column('text', { array: true })
  muted!: NoticeKind[];

  /** For an address, verified. For the others, not switched off. */
  @Column('boolean')
  active!: boolean;

  /** Failed attempts since the last that succeeded. */
  @Column('integer')
  failures!: number;

  @Column('timestamptz', { nullable: true })
  failingSince!: Date | null;

  /** The end of the receiver's `Retry-After`. */
  @Column('timestamptz', { nullable: true })
  quietUntil!: Date | null;
}

export const HEALTHY = { failures: 0, failingSince: null, quietUntil: null };

export function kindsOf({ muted }: Channel): NoticeKind[] {
  return allBut(muted);
}

export function allBut(kinds: readonly NoticeKind[]): NoticeKind[] {
  return NOTICE_KINDS.filter((kind) => !kinds.includes(kind));
}
