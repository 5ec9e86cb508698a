import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Scope } from '../platform/http/scopes.js';
import { User } from './user.entity.js';

@Entity('tokens')
export class Token {
  @PrimaryColumn('uuid')
  id!: string;

  /** The token itself is never stored. */
  @Column('text', { unique: true })
  digest!: string;

  @Index()
  @Column('uuid')
  @ForeignKey(() => User)
  userId!: string;

  @Column('timestamptz')
  createdAt!: Date;

  /** Where the player was sent after allowing an app. Only an app's token has it. */
  @Column('text', { nullable: true })
  app!: string | null;

  /** A token from signing in has none. */
  @Column('text', { nullable: true })
  name!: string | null;

  @Column('json')
  scopes!: Scope[];

  @Column('timestamptz', { nullable: true })
  expiresAt!: Date | null;

  @Column('timestamptz', { nullable: true })
  lastUsedAt!: Date | null;
}
