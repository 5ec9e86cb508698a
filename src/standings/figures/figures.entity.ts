import { Column, Entity, PrimaryColumn } from 'typeorm';

abstract class Sums {
  @PrimaryColumn('uuid')
  userId!: string;

  /** `EVERYONE` for public games, or a user's id for the private games that they sat in. */
  @PrimaryColumn('uuid')
  viewerId!: string;

  @PrimaryColumn('boolean')
  withBots!: boolean;
}

/** A projection: a player's results at one size of table. Points count in games played out. */
@Entity('figures')
export class FigureSums extends Sums {
  @PrimaryColumn('smallint')
  size!: number;

  @Column('integer')
  games!: number;

  @Column('integer')
  wins!: number;

  @Column('integer')
  turns!: number;

  @Column('integer')
  misses!: number;

  @Column('integer')
  playedOut!: number;

  @Column('integer')
  score!: number;

  @Column('integer')
  penalties!: number;
}

/** A projection: how often a player was placed ahead of one opponent, level and behind. */
@Entity('meetings')
export class MeetingSums extends Sums {
  @PrimaryColumn('uuid')
  opponentId!: string;

  @Column('integer')
  ahead!: number;

  @Column('integer')
  level!: number;

  @Column('integer')
  behind!: number;
}
