import { Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { User } from './user.entity.js';

/** The blocked user cannot invite this user, or join the tables that this user opens. */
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
