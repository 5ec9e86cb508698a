import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { SeatResult } from '../../engine/index.js';
import { GameEntity } from '../../games/index.js';

/** A projection: how a tournament's game ended. */
@Entity('tournament_results')
export class TournamentResult {
  @PrimaryColumn('uuid')
  @ForeignKey(() => GameEntity)
  gameId!: string;

  @Index()
  @Column('uuid')
  tournamentId!: string;

  /** By seat. */
  @Column('json')
  result!: readonly SeatResult[];
}
