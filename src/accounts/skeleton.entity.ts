import { Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { User } from './user.entity.js';

/** What a user's name looks like. Names from before this was checked may share one. */
@Entity('name_skeletons')
export class NameSkeleton {
  @PrimaryColumn('uuid')
  @ForeignKey(() => User)
  userId!: string;

  @Index()
  @PrimaryColumn('text')
  skeleton!: string;
}
