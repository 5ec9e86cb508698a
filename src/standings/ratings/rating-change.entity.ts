import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** A projection: where one rated game left one user. */
@Entity('rating_changes')
@Index(['userId', 'sequence'])
export class RatingChange {
  /** That of the rated game. */
  @PrimaryColumn('integer')
  sequence!: number;

  @PrimaryColumn('uuid')
  userId!: string;

  @Column('double precision')
  mu!: number;

  @Column('double precision')
  sigma!: number;

  @Column('double precision')
  rating!: number;

  @Column('double precision')
  change!: number;
}
