import fc from 'fast-check';
import {
  ALL_GOATS,
  CARDS,
  COLORS,
  deal,
  decide,
  evolve,
  minus,
  optionsFor,
  randomMove,
  recordOf,
  replay,
  sameCards,
  shuffled,
  viewEvent,
  viewPosition,
} from '../../src/engine/index.js';
import { anyTable, command, goatsIn, playOut, unshuffled } from './table.js';

function inEveryGame(numRuns, check) {
  fc.assert(
    fc.property(anyTable, (table) => void check(playOut(table), table)),
    { seed: 2019, numRuns },
  );
}

const key = (pile) => pile.toSorted().join(' ');
const running = (states) => states.slice(0, -1);

/** `pile` without one copy of each of `cards`. */
function without(pile, cards) {
  return cards.reduce((rest, card) => rest.filter((_, at) => at !== rest.indexOf(card)), pile);
}

it('every game ends, on its last event and no earlier', () => {
  inEveryGame(300, ({ events }) => {
    expect(events.findIndex((event) => event.ending)).toBe(events.length - 1);
  });
});

it('all 84 goats are always accounted for', () => {
  inEveryGame(100, ({ states }) => {
    for (const state of states) expect(key(goatsIn(state))).toBe(key(ALL_GOATS));
  });
});

it('known cards are always in the hand', () => {
  inEveryGame(100, ({ states }) => {
    const seats = states.flatMap((state) => state.seats);
    expect(seats.filter(({ hand, known }) => without(known, hand).length > 0)).toEqual([]);
  });
});

it('replay of the stored JSON gives the live state', () => {
  inEveryGame(50, ({ events, states, random }) => {
    const stored = JSON.parse(JSON.stringify(events));
    const version = random(events.length);
    expect(replay(stored.slice(0, version + 1))).toEqual(states[version]);
    expect(replay(stored)).toEqual(states.at(-1));
  });
});

it('a record is enough to play the same game again', () => {
  inEveryGame(50, ({ events }, { players }) => {
    const { rules, shuffles, moves, scores } = recordOf(events);
    const decks = [...shuffles];
    const shuffle = () => decks.shift();
    const again = [deal(players, rules, shuffle)];
    let state = replay(again);
    for (const move of moves) {
      again.push(decide(state, command(state.toMove, move), shuffle).event);
      state = evolve(state, again.at(-1));
    }
    expect(again).toEqual(events);
    expect(decks).toEqual([]);
    expect(scores).toEqual(viewPosition(state, 'all').seats.map((seat) => seat.score));
    expect(() => recordOf(events.slice(0, -1))).toThrow('Only a finished game has a record.');
  });
});

it('the options are exactly the moves that decide accepts', () => {
  const mountains = COLORS.flatMap((color) =>
    [3, 4, 5, 6, 7, 8, 9].map((value) => ({ color, value })),
  );
  const label = (play, claim, takeCount, discardCount) =>
    `${key(play)}/${claim?.color} ${claim?.value}/${takeCount}/${discardCount}`;

  inEveryGame(40, ({ states, random }) => {
    for (const state of [states.at(-2), ...shuffled(running(states), random).slice(0, 4)]) {
      const seat = state.toMove;
      const { hand } = state.seats[seat];
      const offered = optionsFor(state, seat).flatMap(({ play, claims, takeCount, discardCount }) =>
        [null, ...claims].map((claim) => label(play, claim, takeCount, discardCount)),
      );

      // By brute force: every part of the hand and every count, then every mountain.
      const accepts = (move) => !decide(state, command(seat, move), unshuffled).refusal;
      const parts = hand.reduce(
        (all, card) => [...all, ...all.map((part) => [...part, card])],
        [[]],
      );
      const row = shuffled(state.row, random);
      const accepted = new Set();
      for (const play of new Map(parts.map((part) => [key(part), part])).values()) {
        const kept = without(hand, play);
        for (let takeCount = 0; takeCount <= row.length; takeCount++) {
          const take = row.slice(0, takeCount);
          const held = shuffled([...kept, ...take], random);
          for (let discardCount = 0; discardCount <= Math.min(5, held.length); discardCount++) {
            const move = { play, claim: null, take, discard: held.slice(0, discardCount) };
            if (!accepts(move)) continue;
            for (const claim of [null, ...mountains]) {
              if (accepts({ ...move, claim }))
                accepted.add(label(play, claim, takeCount, discardCount));
            }
          }
        }
      }
      expect(offered.toSorted()).toEqual([...accepted].toSorted());
    }
  });
});

describe('when only what a viewer may not know is changed', () => {
  const anyViewer = (players, random) => ['spectator', 0, 1, 2, 3, 4][random(players + 1)];
  const anyCards = (pile, random) => pile?.map(() => CARDS[random(CARDS.length)]);

  function disguiseState(state, viewer, random) {
    const seats = state.seats.map((seat, owner) =>
      owner === viewer
        ? seat
        : {
            ...seat,
            hand: anyCards(seat.hand, random),
            discarded: anyCards(seat.discarded, random),
          },
    );
    return { ...state, seats, decks: anyCards(state.decks, random) };
  }

  function disguiseEvent(event, viewer, random) {
    const hide = (pile, owner) => (owner === viewer ? pile : anyCards(pile, random));
    return event.type === 'dealt'
      ? { ...event, hands: event.hands.map(hide), deck: anyCards(event.deck, random) }
      : {
          ...event,
          discard: hide(event.discard, event.seat),
          reshuffle: anyCards(event.reshuffle, random),
        };
  }

  it('their view of each event, and of the position that it leads to, is the same', () => {
    inEveryGame(60, ({ events, states, random }, { players }) => {
      const viewer = anyViewer(players, random);
      // Folding the disguised log also catches a secret that seeps into a public field, like `known`.
      let disguised;
      running(events).forEach((event, index) => {
        const other = disguiseEvent(event, viewer, random);
        expect(JSON.stringify(viewEvent(other, viewer))).toBe(
          JSON.stringify(viewEvent(event, viewer)),
        );
        disguised = evolve(disguised, other);
        // Made-up hands lack the cards that are played, so their sizes have to be put right.
        const seats = disguised.seats.map((seat, owner) => ({
          ...seat,
          hand: states[index].seats[owner].hand,
        }));
        const position = viewPosition(
          disguiseState({ ...disguised, seats }, viewer, random),
          viewer,
        );
        expect(JSON.stringify(position)).toBe(JSON.stringify(viewPosition(states[index], viewer)));
      });
    });
  });

  it('their options and refusals are the same', () => {
    inEveryGame(40, ({ states, random }, { players }) => {
      for (const state of running(states)) {
        const seat = random(4) === 0 ? random(players) : state.toMove;
        const legal = randomMove(state, random);
        const field = ['play', 'take', 'discard'][random(3)];
        const attempt = command(seat, { ...legal, [field]: anyCards(legal[field], random) });
        const answers = (table) =>
          JSON.stringify([optionsFor(table, seat), decide(table, attempt, unshuffled).refusal]);
        expect(answers(disguiseState(state, seat, random))).toBe(answers(state));
      }
    });
  });
});

it('minus removes first copies and keeps the order, in a pile of any size', () => {
  const piles = fc.array(fc.constantFrom(...CARDS), { maxLength: 84, size: 'max' });
  fc.assert(
    fc.property(piles, piles, (pile, cards) => {
      expect(minus(pile, cards)).toEqual(without(pile, cards));
    }),
    { seed: 2019, numRuns: 500 },
  );
});

it('a shuffle keeps the cards', () => {
  inEveryGame(10, ({ random }) => {
    expect(sameCards(shuffled(ALL_GOATS, random), ALL_GOATS)).toBe(true);
  });
});
