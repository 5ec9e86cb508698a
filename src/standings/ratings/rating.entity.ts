import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** A projection: where a user stands after all their rated games. */
@Entity('ratings')
@Index(['rating', 'userId'])
@Index(['mu', 'userId'])
export class Rating {
  @PrimaryColumn('uuid')
  userId!: string;

  @Column('double precision')
  mu!: number;

  @Column('double precision')
  sigma!: number;

  @Column('double precision')
  rating!: number;

  @Column('integer')
  games!: number;
}
