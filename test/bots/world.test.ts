import {
  candidateMoves,
  evaluate,
  playOut,
  policyMove,
  sampleWorld,
  sightOf,
} from '../../src/bots/index.js';
import {
  ALL_GOATS,
  deckOf,
  DEFAULT_RULES,
  minus,
  optionsFor,
  seededRandom,
  viewPosition,
} from '../../src/engine/index.js';
import { goatsIn } from '../engine/table.js';
import { EVERY_RULES, momentsOf, SIZES } from './games.js';

const inTheOpen = ({ lost, left, missesInARow }) => ({ lost, left, missesInARow });

it.each(SIZES)('a world fits the sight and holds all 84 goats, with %i players', (players) => {
  const random = seededRandom(players);
  for (const [seed, rules] of EVERY_RULES.entries()) {
    for (const { state, events } of momentsOf(players, rules, seed).filter(() => random(3) === 0)) {
      const seat = random(players);
      const sight = sightOf(events, seat);
      const world = sampleWorld(sight, random);
      expect(viewPosition(world, seat)).toEqual(sight.position);
      expect(optionsFor(world, seat)).toEqual(sight.options);
      expect(goatsIn(world)).toEqual(ALL_GOATS.toSorted());
      expect(world.seats.map(inTheOpen)).toEqual(state.seats.map(inTheOpen));
      expect(world.seats.flatMap(({ known, hand }) => minus(known, hand))).toEqual([]);
    }
  }
});

it('knows which goats the second deck holds, but not their order', () => {
  const { state, seat, events } = momentsOf(3, DEFAULT_RULES, 1).find((at) => at.state.pass === 2);
  const deck = deckOf(sampleWorld(sightOf(events, seat), seededRandom(1)));
  expect(deck.toSorted()).toEqual(deckOf(state).toSorted());
  expect(deck).not.toEqual(deckOf(state));
});

it('a sight is plain JSON', () => {
  const { seat, events } = momentsOf(4, DEFAULT_RULES, 1).at(-1);
  const sight = sightOf(events, seat);
  expect(JSON.parse(JSON.stringify(sight))).toStrictEqual(sight);
});

it.each(SIZES)("the search's parts read no unseen card of a world, with %i players", (players) => {
  const random = seededRandom(players);
  for (const { state, seat, events } of momentsOf(players, DEFAULT_RULES, 2)) {
    const world = sampleWorld(sightOf(events, seat), random);
    const other = sampleWorld(sightOf(events, seat), random);
    expect(policyMove(other)).toEqual(policyMove(world));
    expect(evaluate(world, seat)).toBe(evaluate(state, seat));
    if (state.turn % 4 === 0) expect(candidateMoves(other, 9)).toEqual(candidateMoves(world, 9));
    expect(playOut(world, random).ending.reason).toBe('played-out');
  }
});
