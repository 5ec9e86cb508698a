import { Injectable } from '@nestjs/common';
import type { Caller } from '../../accounts/caller.js';
import type { Command, LeaveReason } from '../../engine/index.js';
import { Problem } from '../../platform/problems/problem.js';
import { type GameDto, showGame } from '../shapes/game.dto.js';
import {
  requireContender,
  requireDealt,
  requireNamed,
  requireSeat,
  type Table,
} from '../store/table.js';
import { WritePath } from '../write-path.js';
import { isRemovable, MISSES_ALLOWED, SILENT_DAYS } from './absence.js';

export function leave(table: Table, seat: number, reason: LeaveReason): Command {
  const lastPerson = requireDealt(table).seats.every(
    ({ left }, other) => other === seat || left !== null || !table.players[other]?.userId,
  );
  return { type: 'leave', seat, reason, lastPerson };
}

/** Leaving a running game. Doing it twice is doing it once, so a retry is safe. */
@Injectable()
export class Leaving {
  constructor(private readonly writePath: WritePath) {}

  async resign(id: string, me: Pick<Caller, 'id'>): Promise<GameDto> {
    const { table } = await this.writePath.run(id, (table) => {
      const seat = requireSeat(table, me);
      return table.state?.seats[seat]?.left ? null : leave(table, seat, 'resigned');
    });
    return showGame(table, me);
  }

  async remove(id: string, me: Caller, player: string): Promise<GameDto> {
    const { table } = await this.writePath.run(id, (table) => {
      const mySeat = requireSeat(table, me);
      const seat = table.players.indexOf(requireNamed(table, player));
      if (table.state?.seats[seat]?.left) return null;
      requireContender(table, me);
      if (seat !== mySeat && isRemovable(table, seat)) return leave(table, seat, 'removed');
      throw new Problem(
        'not-removable',
        `An opponent can be removed after ${MISSES_ALLOWED} missed turns in a row or, with no clock, after ${SILENT_DAYS} days on one turn.`,
      );
    });
    return showGame(table, me);
  }
}
