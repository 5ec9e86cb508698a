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

  /**
   * The token that a browser subscribed with. Once that is gone, so is the channel to every read.
   * It is no foreign key, or revoking a token would have to wait for a month of deliveries to go.
   */
  @Column('uuid', { nullable: true })
  tokenId!: string | null;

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

/** Switched off by the server. An owner who switches one off clears its failures. */
export function isFailedWebhook({ type, active, failingSince }: Channel): boolean {
  return type === 'webhook' && !active && failingSince !== null;
}

/** News of a webhook is for people who get any notices. A program would not know what to do with it. */
export function wants(channel: Channel, kind: NoticeKind | 'webhook-off'): boolean {
  const kinds = kindsOf(channel);
  if (kind !== 'webhook-off') return kinds.includes(kind);
  return kinds.length > 0 && channel.format !== 'standard';
}

/** Of the webhooks that share a URL, the last makes the one call. */
export function onePerTarget<C extends Pick<Channel, 'type' | 'target'>>(channels: C[]): C[] {
  return [...new Map(channels.map((each) => [each.type + each.target, each])).values()];
}

export function kindsOf({ muted }: Channel): NoticeKind[] {
  return allBut(muted);
}

export function allBut(kinds: readonly NoticeKind[]): NoticeKind[] {
  return NOTICE_KINDS.filter((kind) => !kinds.includes(kind));
}
