import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { GameEntity } from '../../games/index.js';

/** A projection: who called a game off, by leaving it before their first turn. */
@Entity('call_offs')
export class CallOff {
  @PrimaryColumn('uuid')
  @ForeignKey(() => GameEntity)
  gameId!: string;

  @Index()
  @Column('uuid')
  userId!: string;
}
