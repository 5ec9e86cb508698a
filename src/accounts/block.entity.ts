import { Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { User } from './user.entity.js';

/** The two do not sit down at one table, and the blocked user's invitations and chat do not reach this one. */
@Entity('blocks')
export class Block {
  @PrimaryColumn('uuid')
  @ForeignKey(() => User)
  userId!: string;

  @Index()
  @PrimaryColumn('uuid')
  @ForeignKey(() => User)
  blockedId!: string;
}
