import { duel, msPerMove } from './duel.js';
import type { Player } from './players.js';

/** Apart from the match's seeds. */
const FIRST_SEED = 1_800_000_000;
/** The first step only warms V8 up and finds the scale. */
const DEALS_BY_STEP = [1, 1, 3];
const INITIAL_ITERATIONS = 50;

/** The iterations at which the peer takes as much CPU time a move as `ours`, in games with it. */
export async function calibrate(
  ours: Player,
  peerWith: (iterations: number) => Player,
): Promise<number> {
  let iterations = INITIAL_ITERATIONS;
  for (const deals of DEALS_BY_STEP) {
    const [our, peer] = await duel([ours, peerWith(iterations)], FIRST_SEED, deals);
    iterations = Math.ceil((iterations * msPerMove(our)) / msPerMove(peer));
  }
  return iterations;
}
