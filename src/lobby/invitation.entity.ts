import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { User } from '../accounts/user.entity.js';
import { GameEntity } from '../games/index.js';

/** Lets a user join an open table without its code. It counts until they sit down there. */
@Entity('invitations')
export class Invitation {
  @PrimaryColumn('uuid')
  @ForeignKey(() => User)
  userId!: string;

  @Index()
  @PrimaryColumn('uuid')
  @ForeignKey(() => GameEntity)
  gameId!: string;

  @Index()
  @Column('uuid')
  @ForeignKey(() => User)
  inviterId!: string;

  /** Kept once declined, so that asking again sends nothing. */
  @Column('boolean')
  declined!: boolean;

  /** Why, if the guest said. */
  @Column('text', { nullable: true })
  reason!: string | null;

  /** The guest has blocked the inviter, and never sees it. To the table it looks unanswered. */
  @Column('boolean', { default: false })
  dropped!: boolean;
}
