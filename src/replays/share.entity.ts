import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { User } from '../accounts/user.entity.js';
import { GameEntity } from '../games/index.js';

/** One player's read-only link to a game that is over. */
@Entity('shares')
export class Share {
  @PrimaryColumn('uuid')
  @ForeignKey(() => User)
  userId!: string;

  @PrimaryColumn('uuid')
  @ForeignKey(() => GameEntity)
  gameId!: string;

  /** As it is, so that its owner can see it again. Whoever reads this table has the games anyway. */
  @Column('text', { unique: true })
  code!: string;
}
