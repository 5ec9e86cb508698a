import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Budget } from '../../bots/index.js';
import {
  BUILT_IN_PLAYERS,
  builtInPlayer,
  firstLineOf,
  type Player,
  PlayerError,
} from './player.js';

/** A built-in player by name, or else the module at that path. */
export async function loadPlayer(name: string, budget?: Budget): Promise<Player> {
  const builtIn = BUILT_IN_PLAYERS.find((each) => each === name);
  if (builtIn) return builtInPlayer(builtIn, budget);
  if (!existsSync(name)) {
    throw new PlayerError(`${name} is neither a file nor one of ${BUILT_IN_PLAYERS.join(', ')}.`);
  }
  const module = (await import(pathToFileURL(name).href).catch((error: unknown) => {
    throw new PlayerError(`${name} could not be loaded: ${firstLineOf(error)}`);
  })) as { default?: unknown };
  if (typeof module.default !== 'function') {
    throw new PlayerError(`${name} must export a function (sight, seed) => move as its default.`);
  }
  const chooseMove = module.default as Player['chooseMove'];
  // A sight shares its piles with the game, and a stranger's code may sort or splice them.
  return { name, chooseMove: (sight, seed) => chooseMove(structuredClone(sight), seed) };
}
