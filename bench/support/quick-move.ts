import {
  COLORS,
  colorOf,
  HAND_LIMIT,
  type Move,
  numberOf,
  type Pile,
  type PositionView,
} from '../../src/engine/index.js';

/** A cheap legal move under the default rules: every card of the lowest number, and any claim. */
export function quickMove(position: PositionView, hand: Pile): Move & { turn: number } {
  const number = Math.min(...hand.map(numberOf));
  const play = hand.filter((card) => numberOf(card) === number);
  const take = position.row.slice(0, number);
  const held = [...hand.filter((card) => numberOf(card) !== number), ...take];
  const claim = claimAfter(position, play, number);
  return { turn: position.turn, play, claim, take, discard: held.slice(HAND_LIMIT) };
}

function claimAfter(position: PositionView, play: Pile, number: number): Move['claim'] {
  const mover = position.seats.find((_, seat) => seat === position.toMove);
  for (const color of COLORS) {
    const flock = mover?.flocks[color] ?? [];
    const added = play.filter((card) => colorOf(card) === color).length;
    const lost = added > 0 && number < (flock.at(-1) ?? 0);
    const goats = (lost ? 0 : flock.length) + added;
    const value = position.mountains[color].findLast((value) => value < goats);
    if (value !== undefined) return { color, value };
  }
  return null;
}
