// The bots of docs/bots.md. They know the rules only through the engine.
//
//   sightOf(events, seat)           what a seat may see
//   sightAt(game, events)           the same, from the API's answers
//   chooseMove(level, sight, seed)  its move
//   hint(sight), judge(sight, move) advice, whose reasons `explain` puts into words
//
// The rest are the parts of the search, for whoever else needs to look ahead.

export { candidateMoves } from './candidates.js';
export { chooseMove, DEFAULT_BUDGET } from './choose-move.js';
export { evaluate } from './evaluation.js';
export { BOT_LEVELS, type BotLevel } from './levels.js';
export { afterMove, playOut } from './playout.js';
export { policyMove } from './policy.js';
export { hint, judge } from './review.js';
export type { Hint, Judgment } from './review-judgment.js';
export { explain } from './review-sentences.js';
export type { Budget } from './search.js';
export { type Sight, sightAt, sightOf } from './sight.js';
export { sampleWorld, worldsOf } from './world.js';
