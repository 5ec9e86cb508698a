import { CARDS, COLORS, type Mountain, type Move, type Pile } from '../../engine/index.js';

export const MOVE_SHAPE = "{ play: ['R1'], claim: null, take: ['B2'], discard: [] }";

/**
 * A copy of a player's answer, if it has the shape of a move; the engine judges the rest. `claim`
 * and `discard` may be left out.
 */
export function readMove(answer: unknown): Move | undefined {
  const { play, claim = null, take, discard = [] } = fieldsOf(answer);
  if (!isPile(play) || !isPile(take) || !isPile(discard)) return undefined;
  if (claim !== null && !isMountain(claim)) return undefined;
  return { play: [...play], claim, take: [...take], discard: [...discard] };
}

function isPile(cards: unknown): cards is Pile {
  return Array.isArray(cards) && Array.from(cards).every((card) => CARDS.some((is) => is === card));
}

function isMountain(claim: unknown): claim is Mountain {
  const { color, value } = fieldsOf(claim);
  return COLORS.some((each) => each === color) && typeof value === 'number';
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' ? { ...value } : {};
}
