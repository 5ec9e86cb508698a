import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The key admits one event for each version. Triggers refuse any rewrite, and any gap. */
@Entity('events')
export class StoredEvent {
  @PrimaryColumn('uuid')
  gameId!: string;

  @PrimaryColumn('smallint')
  version!: number;

  @Column('timestamptz')
  at!: Date;

  @Column('smallint')
  format!: number;

  /** `json`, not `jsonb`: it is smaller, and is only ever read whole. */
  @Column('json')
  data!: object;
}
