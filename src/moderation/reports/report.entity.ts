import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { User } from '../../accounts/user.entity.js';

@Entity('reports')
export class ReportEntity {
  @PrimaryColumn('uuid')
  id!: string;

  /** For their export and their deletion. No answer shows it to anyone else. */
  @Index()
  @Column('uuid')
  @ForeignKey(() => User)
  reporterId!: string;

  @Index()
  @Column('uuid')
  @ForeignKey(() => User)
  userId!: string;

  @Column('text')
  reason!: string;

  /** Only ids, so that a message goes from here when it is removed, or its author's account is. */
  @Column('integer', { nullable: true })
  messageId!: number | null;

  /** All that hosts may read of that chat: the message, and those around it when it was reported. */
  @Column('integer', { array: true })
  shownIds!: number[];

  @Column('timestamptz')
  createdAt!: Date;

  @Column('boolean')
  resolved!: boolean;
}
