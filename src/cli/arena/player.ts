import { BOT_LEVELS, type Budget, chooseMove, sampleWorld, type Sight } from '../../bots/index.js';
import { type Move, randomMove, seededRandom } from '../../engine/index.js';

/** Anything that can take a seat. A player that needs chance draws it from `seed`. */
export interface Player {
  readonly name: string;
  readonly chooseMove: (sight: Sight, seed: number) => Move | Promise<Move>;
}

/** A player could not be loaded, or did not play. The message is one line for its author. */
export class PlayerError extends Error {}

export const BUILT_IN_PLAYERS = ['random', ...BOT_LEVELS] as const;

export function builtInPlayer(name: (typeof BUILT_IN_PLAYERS)[number], budget?: Budget): Player {
  if (name === 'random') return { name, chooseMove: anyMove };
  return { name, chooseMove: (sight, seed) => chooseMove(name, sight, seed, budget) };
}

function anyMove(sight: Sight, seed: number): Move {
  const random = seededRandom(seed);
  return randomMove(sampleWorld(sight, random), random);
}

export function firstLineOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split('\n', 1).join();
}
