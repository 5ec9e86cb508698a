import { deal, DEFAULT_RULES, viewerOf, viewEvent, viewPosition } from '../../src/engine/index.js';
import { cards, given, unshuffled, when } from './table.js';

const state = given({
  players: 3,
  hand: 'R3 B2 R1 R1 R1 R1 R1 B1',
  flocks: 'B1 B2',
  deck: 'B1',
  discardPile: 'R2 R4 R5 B4',
});
const { event, after } = when(state, { play: 'R3', take: 'G3 G2 G1', discard: 'G3 B1' });

it('shows a seat its own cards, sorted', () => {
  expect(viewPosition(after, 0).seats[0]).toEqual({
    hand: cards('R1 R1 R1 R1 R1 B2 G1 G2'),
    handCount: 8,
    known: [],
    flocks: { red: [3], blue: [1, 2], green: [] },
    mountains: [],
    penalties: 2,
    discarded: cards('B1 G3'),
    score: -2,
  });
  expect(viewEvent(event, 0)).toMatchObject({ discard: cards('B1 G3'), reshuffle: { deck: null } });
  expect(viewEvent(deal(2, DEFAULT_RULES, unshuffled), 0)).toMatchObject({
    hands: [cards('R1 R1 R1'), null],
    handCounts: [3, 4],
    deck: null,
  });
});

it.each([1, 'spectator'])('shows viewer %s only the counts of secret cards', (viewer) => {
  const position = viewPosition(after, viewer);
  expect(position).toMatchObject({ deck: null, deckCount: 2 });
  expect(position.seats[0]).toMatchObject({ hand: null, handCount: 8, discarded: null });
  expect(viewEvent(event, viewer)).toEqual({
    type: 'turn-played',
    turn: 1,
    seat: 0,
    by: 'player',
    play: ['R3'],
    lost: [],
    claim: null,
    spent: [],
    take: cards('G3 G2 G1'),
    discardCount: 2,
    discard: null,
    turnedUp: cards('B1 B4 R5'),
    reshuffle: { deckCount: 4, deck: null },
    finalTurnsLeft: null,
    ending: null,
  });
});

it('shows everyone everything once the game is over', () => {
  const over = when(given({ deck: 'B1' }), { play: 'R1', take: 'G1' }).after;
  expect([viewerOf(after, 0), viewerOf(after, null)]).toEqual([0, 'spectator']);
  expect([viewerOf(over, 0), viewerOf(over, null)]).toEqual(['all', 'all']);
  expect(viewPosition(after, 'all').deck).toEqual(cards('R4 R2'));
  expect(viewPosition(after, 'all').seats[1].hand).toHaveLength(4);
  expect(viewEvent(event, 'all')).toMatchObject({
    discard: cards('B1 G3'),
    reshuffle: { deck: cards('B4 R5 R4 R2') },
  });
});
