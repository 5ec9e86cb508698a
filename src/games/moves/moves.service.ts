import { Injectable } from '@nestjs/common';
import type { Caller } from '../../accounts/caller.js';
import {
  type Command,
  decide,
  moveIn,
  moveOf,
  optionsFor,
  type PlayTurn,
  sameMove,
} from '../../engine/index.js';
import { type Page, type PageQuery, slicePage } from '../../platform/http/pages.js';
import { Problem } from '../../platform/problems/problem.js';
import { requireContender, requireDealt, requirePlayer, requireSeat } from '../access.js';
import type { MoveDto, OptionDto } from '../dto/move.dto.js';
import type { Game } from '../game.js';
import { GameStore, retryOnConflict } from '../game.store.js';
import { secureShuffle } from '../shuffle.js';
import { type PreviewDto, previewOf } from './preview.js';

/** Looks at the game as it is now and says what to do: `null` if nothing. It may be asked again. */
export type Intent = (game: Game) => Command | null | Promise<Command | null>;

export interface Outcome {
  game: Game;
  appended: boolean;
}

@Injectable()
export class MovesService {
  constructor(private readonly store: GameStore) {}

  /** The one way to play: people's moves, bots' moves, timeouts and resignations all come here. */
  execute(gameId: string, intend: Intent): Promise<Outcome> {
    return retryOnConflict(async () => {
      const game = await this.store.load(gameId);

      const command = await intend(game);
      if (!command) return { game, appended: false };
      const { event, refusal } = decide(requireDealt(game), command, secureShuffle);
      if (refusal) throw new Problem(refusal.code, refusal.detail);

      const after = await this.store.append(game, event);
      return after && { game: after, appended: true };
    });
  }

  play(id: string, me: Caller, sent: MoveDto): Promise<Outcome> {
    return this.execute(id, (game) => {
      const command = commandOf(game, me, sent);
      if (wasPlayed(game, sent.turn, command)) return null;
      requireTurn(game, sent.turn);
      return command;
    });
  }

  async preview(id: string, me: Caller, sent: MoveDto): Promise<PreviewDto> {
    const game = await this.store.load(id);
    const command = commandOf(game, me, sent);
    requireTurn(game, sent.turn);
    requireContender(game, me);
    return previewOf(requireDealt(game), command);
  }

  async options(id: string, me: Caller, query: PageQuery): Promise<Page<OptionDto>> {
    const game = await this.store.load(id);
    const { seat } = requirePlayer(game, me);
    const { state } = game;
    const plays = state && seat !== null && !state.seats[seat]?.left;
    return slicePage(plays ? optionsFor(state, seat) : [], query);
  }
}

function commandOf(game: Game, me: Caller, sent: MoveDto): PlayTurn {
  return { type: 'play-turn', seat: requireSeat(game, me), by: 'player', move: moveIn(sent) };
}

/** Only for the seat that moved: to another, a yes would give away its face-down cards. */
function wasPlayed({ log }: Game, turn: number, { seat, move }: PlayTurn): boolean {
  return log.some(
    ({ data }) =>
      data.type === 'turn-played' &&
      data.turn === turn &&
      data.seat === seat &&
      sameMove(moveOf(data), move),
  );
}

function requireTurn(game: Game, turn: number): void {
  const state = requireDealt(game);
  if (turn < state.turn) {
    throw new Problem('stale-turn', `Turn ${turn} has been played. Read the game again.`);
  }
  if (turn > state.turn && !state.ending) {
    throw new Problem('not-your-turn', `The game is at turn ${state.turn}, not ${turn}.`);
  }
}
