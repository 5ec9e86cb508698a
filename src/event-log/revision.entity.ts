import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Counts the commits to a game: those with an event, and those without, such as a new deadline. */
@Entity('revisions')
export class Revision {
  @PrimaryColumn('uuid')
  gameId!: string;

  @Column('integer')
  revision!: number;
}
