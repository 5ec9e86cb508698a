import { SingleBar } from 'cli-progress';
import { MAX_PLAYERS, MIN_PLAYERS, type Rules } from '../../engine/index.js';
import { HostError } from '../../platform/host-error.js';
import { gamesIn, loadPlayer, PlayerError, playMatch, reportOf } from './index.js';

export interface ArenaOptions extends Rules {
  readonly games: number;
  readonly seed: number;
  readonly iterations?: number;
  readonly json: boolean;
}

export async function arena(names: readonly string[], options: ArenaOptions): Promise<void> {
  if (names.length < MIN_PLAYERS || names.length > MAX_PLAYERS) {
    throw new HostError(`Name ${MIN_PLAYERS} to ${MAX_PLAYERS} players, as in: arena hard medium`);
  }
  const { games, seed, iterations, json, claim, finalRound, mountains } = options;
  const budget = iterations === undefined ? undefined : { iterations };
  // It draws on standard error, and only if that is a terminal.
  const bar = new SingleBar({
    format: '{bar} {value}/{total} games, {eta_formatted} to go',
    clearOnComplete: true,
    linewrap: true,
  });
  try {
    const players = await Promise.all(names.map((name) => loadPlayer(name, budget)));
    const match = { players, games, seed, rules: { claim, finalRound, mountains } };
    bar.start(gamesIn(match), 0);
    const result = await playMatch({ ...match, onGame: () => bar.increment() });
    bar.stop();
    console.log(json ? JSON.stringify(result, null, 2) : reportOf(result));
  } catch (error) {
    bar.stop();
    throw error instanceof PlayerError ? new HostError(error.message) : error;
  }
}
