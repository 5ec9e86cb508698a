import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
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
}
