// Plays bots against each other with no server. Start at match.ts.

export { type Game, playGame } from './game.js';
export { loadPlayer } from './load-player.js';
export { gamesIn, type Match, type MatchResult, playMatch, type Standing } from './match.js';
export { builtInPlayer, type Player, PlayerError } from './player.js';
export { reportOf } from './report.js';
