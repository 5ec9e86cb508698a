import { Injectable } from '@nestjs/common';
import type { Caller } from '../../accounts/caller.js';
import { type Move, moveOf, optionsFor, sameMove } from '../../engine/index.js';
import { type Page, type PageQuery, slicePage } from '../../platform/http/pages.js';
import { Problem } from '../../platform/problems/problem.js';
import type { MoveDto, OptionDto } from '../shapes/move.dto.js';
import { requireDealt, requireSeat, requireSitter, type Table } from '../store/table.js';
import { Tables } from '../store/tables.js';
import { type Outcome, WritePath } from '../write-path.js';

@Injectable()
export class Moves {
  constructor(
    private readonly tables: Tables,
    private readonly writePath: WritePath,
  ) {}

  async options(id: string, me: Caller, query: PageQuery): Promise<Page<OptionDto>> {
    const table = await this.tables.load(id);
    const { seat } = requireSitter(table, me);
    const { state } = table;
    const plays = state && seat !== null && !state.seats[seat]?.left;
    return slicePage(plays ? optionsFor(state, seat) : [], query);
  }

  play(id: string, me: Caller, { turn, play, claim, take, discard }: MoveDto): Promise<Outcome> {
    const move = { play, claim: claim ?? null, take, discard: discard ?? [] };
    return this.writePath.run(id, async (table) => {
      const seat = requireSeat(table, me);
      const state = requireDealt(table);
      if (turn < state.turn) {
        if (await this.isRetry(table, turn, seat, move)) return null;
        throw new Problem('stale-turn', `Turn ${turn} has been played. Read the game again.`);
      }
      if (turn > state.turn && !state.ending) {
        throw new Problem('not-your-turn', `The game is at turn ${state.turn}, not ${turn}.`);
      }
      return { type: 'play-turn', seat, by: 'player', move };
    });
  }

  /** Only for the seat that moved: to another, a yes would confirm a guess at face-down cards. */
  private async isRetry(table: Table, turn: number, seat: number, move: Move): Promise<boolean> {
    return (await this.tables.history(table)).some(
      ({ data }) =>
        data.type === 'turn-played' &&
        data.turn === turn &&
        data.seat === seat &&
        sameMove(moveOf(data), move),
    );
  }
}
