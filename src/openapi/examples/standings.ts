import { DEFAULT_RULES } from '../../engine/index.js';
import { ADA, BO, GAME_ID } from '../sample-game.js';
import { at } from './values.js';

export function ofStandings(): object {
  const rating = { rating: 3.43, mu: 27.64, sigma: 8.07, displayRating: 1579, provisional: true };
  const size = { size: 2, games: 1, wins: 1, playedOut: 1, meanScore: 17, meanPenalties: 4 };
  return {
    ArchivedGame: {
      id: GAME_ID,
      endedAt: at,
      visibility: 'public',
      rated: true,
      rules: DEFAULT_RULES,
      playedOut: true,
      players: [
        { seat: 0, ...ADA, bot: null, score: 17, place: 1, penalties: 4, left: null },
        { seat: 1, ...BO, bot: null, score: 14, place: 2, penalties: 6, left: null },
      ],
    },
    PlayerFigures: {
      user: ADA,
      calledOff: 0,
      withoutBots: { games: 1, wins: 1, turns: 16, misses: 1, missRate: 0.0625, bySize: [size] },
      withBots: { games: 0, wins: 0, turns: 0, misses: 0, missRate: null, bySize: [] },
    },
    HeadToHead: {
      opponent: BO,
      withoutBots: { ahead: 1, level: 0, behind: 0 },
      withBots: { ahead: 0, level: 0, behind: 0 },
    },
    PlayerRating: { user: ADA, games: 1, ...rating },
    RatingChange: { gameId: GAME_ID, endedAt: at, ...rating, change: rating.rating },
    LeaderboardEntry: { rank: 1, user: ADA, isBot: false, games: 1, ...rating },
  };
}
