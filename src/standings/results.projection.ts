import { penaltiesOf, seatAt } from '../engine/index.js';
import { endOf, type Game, type Projection, statusOf } from '../games/index.js';
import { Result } from './result.entity.js';

export const RESULTS: Projection<Result> = {
  entity: Result,
  rowsOf(game) {
    const { id: gameId, state, size, players, visibility } = game;
    if (!counts(game) || !state) return [];
    return (state.ending?.result ?? []).map(({ seat, score, place }) => {
      const played = seatAt(state, seat);
      // The miss that costs the seat is played by no stand-in.
      const forfeits = played.left?.reason === 'forfeited' ? 1 : 0;
      return {
        gameId,
        seat,
        userId: players[seat]?.userId ?? null,
        size,
        score,
        place,
        penalties: penaltiesOf(played),
        turns: played.ownTurns + forfeits,
        misses: played.misses + forfeits,
        isPublic: visibility === 'public',
        withBots: hasBots(game),
        playedOut: state.ending?.reason === 'played-out',
        leaveReason: played.left?.reason ?? null,
      };
    });
  },
};

/** Imports and branches count for nothing: their cards could be known in advance. */
export function counts(game: Game): boolean {
  return game.origin === 'table' && statusOf(game) === 'finished';
}

export function hasBots({ players }: Game): boolean {
  return players.some(({ bot }) => bot);
}

export function endedAt(game: Game): Date {
  return endOf(game) ?? game.createdAt;
}
