import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One row, once a host has changed something. */
@Entity('site')
export class SiteEntity {
  @PrimaryColumn('boolean')
  id!: true;

  @Column('text', { default: '' })
  name!: string;

  @Column('text', { default: '' })
  announcement!: string;
}
