import { Injectable } from '@nestjs/common';
import type { Caller } from '../../accounts/caller.js';
import type { Command, LeaveReason } from '../../engine/index.js';
import { Problem } from '../../platform/problems/problem.js';
import { requireContender, requireDealt, requireNamed, requireSeat } from '../access.js';
import { type GameDto, showGame } from '../dto/game.dto.js';
import type { Game } from '../game.js';
import { MovesService } from '../moves/moves.service.js';
import { isRemovable, MISSES_ALLOWED, SILENT_DAYS } from './absence.js';

export function leave(game: Game, seat: number, reason: LeaveReason): Command {
  const lastPerson = requireDealt(game).seats.every(
    ({ left }, other) => other === seat || left !== null || !game.players[other]?.userId,
  );
  return { type: 'leave', seat, reason, lastPerson };
}

/** Leaving a running game. Doing it twice is doing it once, so a retry is safe. */
@Injectable()
export class LeavingService {
  constructor(private readonly moves: MovesService) {}

  async resign(id: string, me: Pick<Caller, 'id'>): Promise<GameDto> {
    const { game } = await this.moves.execute(id, (game) => {
      const seat = requireSeat(game, me);
      return game.state?.seats[seat]?.left ? null : leave(game, seat, 'resigned');
    });
    return showGame(game, me);
  }

  async remove(id: string, me: Caller, player: string): Promise<GameDto> {
    const { game } = await this.moves.execute(id, (game) => {
      const mySeat = requireSeat(game, me);
      const seat = game.players.indexOf(requireNamed(game, player));
      if (game.state?.seats[seat]?.left) return null;
      requireContender(game, me);
      if (seat !== mySeat && isRemovable(game, seat)) return leave(game, seat, 'removed');
      throw new Problem(
        'not-removable',
        `An opponent can be removed after ${MISSES_ALLOWED} missed turns in a row or, with no clock, after ${SILENT_DAYS} days on one turn, but not during a vacation.`,
      );
    });
    return showGame(game, me);
  }
}
