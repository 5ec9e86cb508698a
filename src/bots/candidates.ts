import {
  minus,
  type Mountain,
  type Move,
  type Option,
  optionsFor,
  type Pile,
  plus,
  seatAt,
  seededRandom,
  sorted,
  type State,
} from '../engine/index.js';
import { choices } from './choices.js';
import { denialFor } from './denial.js';
import { evaluate } from './evaluation.js';
import { afterMove } from './playout.js';

/** Plays that discard more than this beyond the least possible are many, and hopeless. */
const MOST_EXTRA_DISCARDS = 2;
/** Without a limit, the takes of one good play would crowd out every other play. */
const MOST_SHARE_A_PLAY = 0.4;

interface Rated {
  readonly move: Move;
  readonly value: number;
}

/**
 * Up to `count` moves worth a closer look, best first by the position that each leaves. They are
 * the same in every world of one sight.
 */
export function candidateMoves(state: State, count: number): Move[] {
  const seat = state.toMove;
  if (seat === null) return [];
  const options = optionsFor(state, seat);
  const denial = denialFor(state, seat);
  const fewest = Math.min(...options.map(({ discardCount }) => discardCount));
  const takesAPlay = Math.ceil(count * MOST_SHARE_A_PLAY);
  const rated = options
    .filter(({ discardCount }) => discardCount <= fewest + MOST_EXTRA_DISCARDS)
    .flatMap((option) =>
      [null, ...option.claims].flatMap((claim) =>
        best(movesWith(state, seat, option, claim, denial), takesAPlay),
      ),
    );
  return best(rated, count).map(({ move }) => move);
}

/** Every take, each with its best discard. */
function movesWith(
  state: State,
  seat: number,
  option: Option,
  claim: Mountain | null,
  denial: (take: Pile) => number,
): Rated[] {
  const { play, takeCount, discardCount } = option;
  const kept = minus(seatAt(state, seat).hand, play);
  // The evaluation never looks at the deck, so any shuffle will do.
  const random = seededRandom(0);
  return choices(sorted(state.row), takeCount).flatMap((take) => {
    const discards = discardCount > 0 ? choices(sorted(plus(kept, take)), discardCount) : [[]];
    const denied = denial(take);
    const rated = discards.map((discard) => {
      const move = { play, claim, take, discard };
      return { move, value: evaluate(afterMove(state, move, random), seat, denied) };
    });
    return best(rated, 1);
  });
}

function best(moves: readonly Rated[], count: number): Rated[] {
  return moves.toSorted((a, b) => b.value - a.value).slice(0, count);
}
