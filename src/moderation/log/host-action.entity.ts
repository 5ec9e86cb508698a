import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

export const HOST_ACTIONS = [
  'promote',
  'demote',
  'add-user',
  'rename',
  'suspend',
  'unsuspend',
  'mute',
  'unmute',
  'delete-user',
  'make-password-link',
  'use-password-link',
  'reset-password',
  'invite',
  'revoke-invitation',
  'change-site',
  'resolve-report',
  'remove-message',
  'remove-tournament',
  'pause-clocks',
  'resume-clocks',
  'extend-clocks',
  'test-mail',
] as const;
export type HostActionKind = (typeof HOST_ACTIONS)[number];

/** One line of the hosts' log. People are named by their ids, so that their names go with their accounts. */
@Entity('host_actions')
export class HostAction {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('timestamptz')
  at!: Date;

  /** `null` for a command on the server's machine. */
  @Column('uuid', { nullable: true })
  hostId!: string | null;

  @Column('text')
  action!: HostActionKind;

  /** Whom it was done to. */
  @Index()
  @Column('uuid', { nullable: true })
  userId!: string | null;

  /** Such as a reason, or a former name. It is erased with the account of either person. */
  @Column('text', { nullable: true })
  detail!: string | null;
}
