import { easyMove } from '../../src/bots/easy.js';
import {
  deckOf,
  DEFAULT_RULES,
  optionsFor,
  randomMove,
  RULE_CHOICES,
  shuffled,
  viewPosition,
} from '../../src/engine/index.js';
import { given, playOut } from '../engine/table.js';

const easy = (state) =>
  easyMove(viewPosition(state, state.toMove), optionsFor(state, state.toMove));

const SIZES = [2, 3, 4, 5];

it.each(SIZES)('plays only legal moves with %i players, under every table option', (players) => {
  let seed = 0;
  for (const claim of RULE_CHOICES.claim) {
    for (const mountains of RULE_CHOICES.mountains) {
      for (const finalRound of [false, true]) {
        const table = { players, rules: { claim, mountains, finalRound }, seed: seed++ };
        // playOut throws at the first refusal.
        expect(playOut(table, easy).states.at(-1).ending.reason).toBe('played-out');
      }
    }
  }
});

it.each(SIZES)('is not swayed by cards that it cannot see, with %i players', (players) => {
  const { states, random } = playOut({ players, rules: DEFAULT_RULES, seed: 1 }, easy);
  for (const state of states.slice(0, -1)) {
    const others = state.seats.filter((_, seat) => seat !== state.toMove);
    const hidden = shuffled([...deckOf(state), ...others.flatMap(({ hand }) => hand)], random);
    const seats = state.seats.map((seat) =>
      others.includes(seat) ? { ...seat, hand: hidden.splice(0, seat.hand.length) } : seat,
    );
    expect(easy({ ...state, seats, decks: hidden, drawn: 0 })).toEqual(easy(state));
  }
});

it('beats random play in nine games of ten, from either seat', () => {
  let wins = 0;
  for (let seed = 0; seed < 40; seed++) {
    const seat = seed % 2;
    const { states } = playOut({ players: 2, rules: DEFAULT_RULES, seed }, (state, random) =>
      state.toMove === seat ? easy(state) : randomMove(state, random),
    );
    if (states.at(-1).ending.result[1 - seat].place === 2) wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(36);
});

it('takes the best mountain that it can pay for on the last turn', () => {
  const state = given({ hand: 'R1 G2', flocks: 'B1 B1 B1 B1 B1', deck: 'B1' });
  expect(easy(state).claim).toEqual({ color: 'blue', value: 4 });
});

it('does not throw a flock away when it has a safe play', () => {
  expect(easy(given({ hand: 'R1 B2', flocks: 'R2 R2 R3' })).play).toEqual(['B2']);
});
