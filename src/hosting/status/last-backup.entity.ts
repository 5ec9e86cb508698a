import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One row, once a backup has been made, so that a host can be shown its age. */
@Entity('last_backup')
export class LastBackup {
  @PrimaryColumn('boolean')
  id!: true;

  @Column('timestamptz')
  at!: Date;
}
