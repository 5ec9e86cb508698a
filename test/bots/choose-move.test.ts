import { afterMove, BOT_LEVELS, chooseMove, sightOf } from '../../src/bots/index.js';
import { deckOf, DEFAULT_RULES, replay, seededRandom, shuffled } from '../../src/engine/index.js';
import { EVERY_RULES, momentsOf, SIZES } from './games.js';

const BRIEF = { iterations: 40 };

it.each(SIZES)('every level plays legally with %i players, under every table option', (players) => {
  for (const [seed, rules] of EVERY_RULES.entries()) {
    const moments = momentsOf(players, rules, seed);
    const some = moments.filter((_, at) => at === 4 * seed || at === moments.length - 1);
    for (const { state, seat, events } of some) {
      for (const level of BOT_LEVELS) {
        const move = chooseMove(level, sightOf(events, seat), seed, BRIEF);
        expect(() => afterMove(state, move, seededRandom(seed))).not.toThrow();
      }
    }
  }
});

/** The same game so far, but with the undrawn goats shuffled and one swapped into a rival's hand. */
function withOtherSecrets([dealt, ...later], state, seat) {
  const rival = (seat + 1) % state.seats.length;
  const undrawn = shuffled(deckOf(state), seededRandom(state.turn));
  const played = later.flatMap((event) => (event.seat === rival ? (event.play ?? []) : []));
  const hand = [...dealt.hands[rival]];
  const at = hand.findIndex((card) => ![...played, ...state.seats[rival].discarded].includes(card));
  if (at >= 0) [hand[at], undrawn[0]] = [undrawn[0], hand[at]];
  const deck = [...dealt.deck.slice(0, state.drawn), ...undrawn];
  return [{ ...dealt, hands: dealt.hands.with(rival, hand), deck }, ...later];
}

it.each(SIZES)('no choice changes when unseen cards do, with %i players', (players) => {
  const hands = (state) => JSON.stringify(state.seats.map(({ hand }) => hand));
  let otherHands = 0;
  for (const { state, seat, events } of momentsOf(players, DEFAULT_RULES, 3).slice(0, 6)) {
    const otherEvents = withOtherSecrets(events, state, seat);
    expect(deckOf(replay(otherEvents))).not.toEqual(deckOf(state));
    if (hands(replay(otherEvents)) !== hands(state)) otherHands++;
    for (const level of BOT_LEVELS) {
      const choose = (log) => chooseMove(level, sightOf(log, seat), 7, { iterations: 200 });
      expect(choose(otherEvents)).toEqual(choose(events));
    }
  }
  expect(otherHands).toBeGreaterThan(0);
});

it('hard stops at its deadline, whatever its iterations', () => {
  const { state, seat, events } = momentsOf(2, DEFAULT_RULES, 1)[4];
  const began = performance.now();
  const move = chooseMove('hard', sightOf(events, seat), 1, { iterations: 1e12, ms: 20 });
  expect(performance.now() - began).toBeLessThan(2000);
  expect(() => afterMove(state, move, seededRandom(1))).not.toThrow();
});

it.each(BOT_LEVELS)('%s refuses the sight of a seat that is not on turn', (level) => {
  const [{ events }] = momentsOf(2, DEFAULT_RULES, 1);
  expect(() => chooseMove(level, sightOf(events, 1), 1)).toThrow('the seat on turn');
});
