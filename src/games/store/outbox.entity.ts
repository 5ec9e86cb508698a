import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

export const NOTICE_KINDS = [
  'your-turn',
  'time-running-out',
  'invited',
  'game-started',
  'turn-played-for-you',
  'game-over',
] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

/** Someone is owed word of something. It commits with its cause, and waits here for the relay. */
@Entity('outbox')
export class OutboxNotice {
  @PrimaryGeneratedColumn('identity', { type: 'bigint', generatedIdentity: 'ALWAYS' })
  id!: string;

  @Column('uuid')
  userId!: string;

  @Column('uuid')
  gameId!: string;

  /** The game's version when it arose: 0 for an invitation. */
  @Column('smallint')
  version!: number;

  @Column('text')
  kind!: NoticeKind;
}
