import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Token } from '../accounts/token.entity.js';
import type { Scope } from '../platform/http/scopes.js';

/** A player's consent, until the app exchanges it for a token. It is kept for a day, to notice a second use. */
@Entity('authorization_codes')
export class AuthorizationCode {
  /** Also the id of the token that it gives. */
  @PrimaryColumn('uuid')
  id!: string;

  /** The code itself is never stored. */
  @Column('text', { unique: true })
  digest!: string;

  /** The token with which the player consented, and after the exchange the app's. The code ends with it. */
  @Index()
  @Column('uuid')
  @ForeignKey(() => Token, { onDelete: 'CASCADE' })
  grantedBy!: string;

  @Column('text')
  clientId!: string;

  @Column('text')
  redirectUri!: string;

  @Column('json')
  scopes!: Scope[];

  @Column('text')
  challenge!: string;

  @Column('timestamptz')
  expiresAt!: Date;

  @Column('boolean')
  used!: boolean;
}
