import fc from 'fast-check';
import {
  ALL_GOATS,
  deal,
  decide,
  deckOf,
  DEFAULT_RULES,
  evolve,
  randomMove,
  RULE_CHOICES,
  seededRandom,
  shuffled,
  start,
} from '../../src/engine/index.js';

/** cards('R1 B2') is ['R1', 'B2']. */
export const cards = (text = '') => text.split(' ').filter(Boolean);

export const unshuffled = (pile) => [...pile];
export const reversed = (pile) => pile.toReversed();

/** A position with seat 0 on turn. Name only what the test is about. */
export function given({
  players = 2,
  rules = {},
  hand = 'R1',
  known = '',
  flocks = '',
  row = 'G1 G2 G3 G4 G5 B5',
  deck = 'B1 B2 B3 B4 R2 R3 R4 R5',
  discardPile = '',
  ...rest
} = {}) {
  const dealt = start(deal(players, { ...DEFAULT_RULES, ...rules }, unshuffled));
  const flock = (letter) => cards(flocks).filter((card) => card.startsWith(letter));
  const mover = {
    ...dealt.seats[0],
    hand: cards(hand),
    known: cards(known),
    flocks: { red: flock('R'), blue: flock('B'), green: flock('G') },
  };
  return deepFreeze({
    ...dealt,
    seats: dealt.seats.with(0, mover),
    row: cards(row),
    decks: cards(deck),
    discardPile: cards(discardPile),
    ...rest,
  });
}

/** Tries a move, like { play: 'R1', claim: 'red 3', take: 'G1' }. A reshuffle reverses the pile. */
export function when(state, { seat = state.toMove, play, claim, take, discard }) {
  const [color, value] = claim?.split(' ') ?? [];
  const move = {
    play: cards(play),
    claim: claim ? { color, value: Number(value) } : null,
    take: cards(take),
    discard: cards(discard),
  };
  const { event, refusal } = decide(state, command(seat, move), reversed);
  if (refusal) return { refusal };
  const after = evolve(state, event);
  return { event, after, mover: after.seats[seat] };
}

export const command = (seat, move) => ({ type: 'play-turn', seat, by: 'player', move });

export const anyTable = fc.record({
  players: fc.integer({ min: 2, max: 5 }),
  rules: fc.record({
    claim: fc.constantFrom(...RULE_CHOICES.claim),
    finalRound: fc.boolean(),
    mountains: fc.constantFrom(...RULE_CHOICES.mountains),
  }),
  seed: fc.integer(),
});

/** Every goat on the table, wherever it is, sorted. */
export function goatsIn(state) {
  const { row, discardPile, seats } = state;
  const held = seats.flatMap((seat) => [
    seat.hand,
    seat.lost,
    seat.discarded,
    ...Object.values(seat.flocks),
  ]);
  return [deckOf(state), row, discardPile, ...held].flat().sort();
}

/** A whole game, random unless told otherwise: `states[n]` is the state after `events[n]`. */
export function playOut({ players, rules, seed }, choose = randomMove) {
  const random = seededRandom(seed);
  const shuffle = (pile) => shuffled(pile, random);
  const events = [deal(players, rules, shuffle)];
  const states = [start(events[0])];
  for (let state = states[0]; state.toMove !== null; state = states.at(-1)) {
    // Each turn draws a card, so two passes and a final round cannot last longer than this.
    if (state.turn > 2 * ALL_GOATS.length) throw new Error('The game does not end.');
    const decision = decide(state, command(state.toMove, choose(state, random)), shuffle);
    if (decision.refusal) throw new Error(decision.refusal.detail);
    events.push(decision.event);
    states.push(evolve(state, decision.event));
  }
  return { events, states, random };
}

/** Makes any change to a given state throw. */
function deepFreeze(value) {
  if (typeof value === 'object' && value) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
