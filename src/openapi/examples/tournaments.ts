import { DEFAULT_RULES } from '../../engine/index.js';
import { DAY } from '../../games/index.js';
import { csvOf } from '../../tournaments/standings/csv.js';
import { Standing } from '../../tournaments/standings/standings.dto.js';
import { ADA, BO, GAME_ID, INVITE } from '../sample-game.js';
import { at, id } from './values.js';

export function ofTournaments(): object {
  const wish = { name: 'Winter league', format: 'league', tableSize: 2, rounds: 1 };
  const result = {
    round: 1,
    gameId: GAME_ID,
    opponents: [BO.name],
    points: 1,
    place: 1,
    closedEarly: false,
  };
  const standing: Standing = {
    rank: 1,
    user: ADA,
    points: 1,
    games: 1,
    opponentPoints: 0,
    score: 17,
    finalPlace: null,
    withdrawn: false,
    results: [result],
  };
  return {
    NewTournament: wish,
    TournamentChange: { description: 'Everyone is welcome.' },
    Tournament: {
      id,
      ...wish,
      description: '',
      status: 'open',
      organiser: ADA,
      final: false,
      allAtOnce: true,
      visibility: 'private',
      invite: INVITE,
      rules: DEFAULT_RULES,
      turnSeconds: DAY,
      rated: false,
      createdAt: at,
      startsAt: null,
      endedAt: null,
      round: 0,
      entrants: 2,
      entry: 'entered',
      mostRounds: 5,
      longestSeconds: 32 * DAY,
      closings: [],
    },
    Withdrawal: { resign: true },
    NewRound: { tables: [[ADA.name, BO.name]] },
    Standing: standing,
    'text/csv': csvOf([standing], wish),
  };
}
