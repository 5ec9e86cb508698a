import type { Projection } from '../../games/index.js';
import { TournamentResult } from './tournament-result.entity.js';

export const TOURNAMENT_RESULTS: Projection<TournamentResult> = {
  entity: TournamentResult,
  rowsOf({ id: gameId, tournament, state }) {
    const result = state?.ending?.result;
    return tournament && result ? [{ gameId, tournamentId: tournament.id, result }] : [];
  },
};
