import { afterMove, candidateMoves, explain, policyMove, sightOf } from '../../src/bots/index.js';
import { isEndgame, sharesByForce } from '../../src/bots/endgame.js';
import { chancesAfter, chancesSeenAfter, reviewStep, verdictOn } from '../../src/bots/review.js';
import {
  decide,
  DEFAULT_RULES,
  goatsLost,
  minus,
  optionsFor,
  replay,
  seededRandom,
} from '../../src/engine/index.js';
import { command, playOut, unshuffled } from '../engine/table.js';

/** A small share of a real review's search, to keep the tests quick. */
const EFFORT = 0.03;
const step = (events, turns) => reviewStep(events, turns, EFFORT);

const game = (players) => playOut({ players, rules: DEFAULT_RULES, seed: 1 }, policyMove).events;

function then(events, next) {
  const { event, refusal } = decide(replay(events), next, unshuffled);
  if (refusal) throw new Error(refusal.detail);
  return [...events, event];
}

function played(events, move, by = 'player') {
  return then(events, { ...command(replay(events).toMove, move), by });
}

function resigned(events, seat) {
  return then(events, { type: 'leave', seat, reason: 'resigned', lastPerson: false });
}

function finished(events) {
  const state = replay(events);
  return state.ending ? events : finished(played(events, policyMove(state), 'bot'));
}

/** The first chance in a game of two to throw away four goats or more, and the move that does. */
function firstBlunder() {
  const events = game(2);
  for (let turn = 1; turn < events.length; turn++) {
    const before = events.slice(0, turn);
    const state = replay(before);
    const { flocks, hand } = state.seats[state.toMove];
    const option = optionsFor(state, state.toMove).find(
      ({ play }) => goatsLost(flocks, play).length >= 4,
    );
    if (!option) continue;
    const take = state.row.slice(0, option.takeCount);
    const discard = minus(hand, option.play).slice(0, option.discardCount);
    return { before, turn, move: { play: option.play, claim: null, take, discard } };
  }
  throw new Error('This game has no big flock to lose.');
}

describe('a verdict', () => {
  const { before, turn, move } = firstBlunder();
  const seat = replay(before).toMove;
  const verdictAfter = (events, by) => verdictOn(played(events, move, by), turn, EFFORT);

  it('finds a flock thrown away, and names a legal move that is better', () => {
    const verdict = verdictAfter(before);
    expect(verdict.seat).toBe(seat);
    expect(verdict.cost).toBeGreaterThan(3);
    expect(explain(verdict.reasons)).toMatch(/It keeps \d+ \w+ goats that the other move loses/);
    expect(decide(replay(before), command(seat, verdict.better), unshuffled).refusal).toBeFalsy();
    expect(JSON.parse(JSON.stringify(verdict))).toStrictEqual(verdict);
  });

  it('finds no fault with the move that it called better', () => {
    const events = played(before, verdictAfter(before).better);
    expect(verdictOn(events, turn, EFFORT)).toMatchObject({ seat, better: null, cost: 0 });
  });

  it('does not change when the cards that the mover could not see do', () => {
    const [dealt, ...turns] = before;
    const rival = 1 - seat;
    const shown = turns.filter((each) => each.seat === rival).flatMap(({ play }) => play);
    const [secret] = minus(dealt.hands[rival], shown);
    const { drawn } = replay(before);
    const undrawn = dealt.deck.slice(drawn);
    const swapped = undrawn.find((card) => card !== secret);
    const redealt = {
      ...dealt,
      hands: dealt.hands.with(rival, [...minus(dealt.hands[rival], [secret]), swapped]),
      deck: [...dealt.deck.slice(0, drawn), secret, ...minus(undrawn, [swapped]).toReversed()],
    };
    const other = [redealt, ...turns];

    expect(secret).toBeDefined();
    expect(sightOf(other, seat)).toEqual(sightOf(before, seat));
    expect(verdictAfter(other)).toEqual(verdictAfter(before));
    const [here, there] = [before, other].map((events) =>
      chancesSeenAfter(events, turn - 1, seat, 0.2),
    );
    expect(here).toEqual(there);
  });

  it("is not passed on a stand-in's turn", () => {
    expect(verdictAfter(before, 'stand-in')).toBeNull();
  });
});

describe('chances', () => {
  const total = (chances) => chances.reduce((sum, chance) => sum + chance, 0);

  it.each([2, 5])('sum to 1 and end at the result, with %i players', (players) => {
    const events = game(players);
    const opening = step(events, 0);
    expect(opening.verdict).toBeNull();
    expect(total(opening.chances)).toBeCloseTo(1, 9);
    expect(Math.max(...opening.chances)).toBeLessThan(1);

    const won = events.at(-1).ending.result.map(({ place }) => Number(place === 1));
    const { chances } = step(events, events.length - 1);
    expect(chances).toEqual(won.map((each) => each / total(won)));
  });

  it('split a shared win', () => {
    const events = game(3);
    const result = [0, 1, 2].map((seat) => ({ seat, score: 9, place: seat === 1 ? 3 : 1 }));
    const tied = events.with(-1, { ...events.at(-1), ending: { reason: 'played-out', result } });
    expect(chancesAfter(tied, events.length - 1)).toEqual([0.5, 0, 0.5]);
  });

  it('end at the result after a resignation', () => {
    const events = resigned(game(2).slice(0, 7), 1);
    expect(chancesAfter(events, 5, EFFORT)[1]).toBeGreaterThan(0);
    expect(step(events, 6).chances).toEqual([1, 0]);
  });

  it('are even among those who stayed in an aborted game', () => {
    expect(step(resigned(game(3).slice(0, 1), 2), 0).chances).toEqual([0.5, 0.5, 0]);
  });
});

it('gives a seat that has left no chance, and its bot no verdict', () => {
  const events = finished(resigned(game(3).slice(0, 31), 0));
  const { chances, verdict } = step(events, 31);
  expect(chances[0]).toBe(0);
  expect(chances[1] + chances[2]).toBeCloseTo(1, 9);
  expect(verdict).toBeNull();
  expect(step(events, 32).verdict.seat).toBe(1);
});

it('refuses a running game, and a turn that was not played', () => {
  const events = game(2);
  expect(() => reviewStep(events.slice(0, 5), 1)).toThrow('finished');
  for (const turn of [-1, 0.5, events.length]) {
    expect(() => reviewStep(events, turn)).toThrow(RangeError);
  }
});

it.each([false, true])(
  'gives the last turns the chances of a search through every move (final round: %s)',
  (finalRound) => {
    const byEveryMove = (state) => {
      if (state.ending)
        return state.ending.result.map(({ place }, _, all) =>
          place > 1 ? 0 : all[0].place === all[1].place ? 0.5 : 1,
        );
      const ends = candidateMoves(state, 10_000).map((move) =>
        byEveryMove(afterMove(state, move, seededRandom(0))),
      );
      return ends.reduce((best, each) => (each[state.toMove] > best[state.toMove] ? each : best));
    };
    for (let seed = 1; seed <= 6; seed++) {
      const { events } = playOut(
        { players: 2, rules: { ...DEFAULT_RULES, finalRound }, seed },
        policyMove,
      );
      const turns = events.length - 2;
      const state = replay(events.slice(0, turns + 1));
      if (!isEndgame(state)) continue;
      expect(sharesByForce(state)).toEqual(byEveryMove(state));
      expect(chancesAfter(events, turns)).toEqual(byEveryMove(state));
    }
    expect.hasAssertions();
  },
);
