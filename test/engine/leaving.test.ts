import fc from 'fast-check';
import {
  ALL_GOATS,
  deal,
  decide,
  DEFAULT_RULES,
  evolve,
  LEAVE_REASONS,
  randomMove,
  recordOf,
  replay,
  seededRandom,
  shuffled,
  start,
  viewerOf,
  viewEvent,
  viewPosition,
} from '../../src/engine/index.js';
import { anyTable, goatsIn } from './table.js';

/** A random game that a test steers. Each command answers with the engine's decision. */
function sitDown({ players, rules = DEFAULT_RULES, seed = 1, turns = players }) {
  const random = seededRandom(seed);
  const shuffle = (pile) => shuffled(pile, random);
  const events = [deal(players, rules, shuffle)];
  const game = {
    events,
    state: start(events[0]),
    send(command) {
      const decision = decide(game.state, command, shuffle);
      if (decision.event) {
        events.push(decision.event);
        game.state = evolve(game.state, decision.event);
      }
      return decision;
    },
    leave: (seat, more = {}) =>
      game.send({ type: 'leave', seat, reason: 'resigned', lastPerson: false, ...more }),
    move(by = game.state.seats[game.state.toMove].left ? 'bot' : 'player') {
      const move = randomMove(game.state, random);
      return game.send({ type: 'play-turn', seat: game.state.toMove, by, move });
    },
    play(count = 2 * ALL_GOATS.length) {
      for (let turn = 0; turn < count && !game.state.ending; turn++) {
        expect(game.move().refusal).toBeUndefined();
      }
    },
  };
  game.play(turns);
  return game;
}

const places = ({ state }) => state.ending.result.map(({ place }) => place);

it.each([1, 2])('seat %i aborts the game by leaving before its first turn', (seat) => {
  const game = sitDown({ players: 3, turns: 1 });
  expect(game.leave(seat).event.ending).toEqual({ reason: 'aborted', result: null });
  expect(game.state.toMove).toBeNull();
  expect(game.leave(0).refusal.code).toBe('game-over');
  expect(() => recordOf(game.events)).toThrow('Only a finished game has a record.');
});

it('the game goes on without a player who has had a turn', () => {
  const game = sitDown({ players: 3, turns: 1 });
  expect(game.leave(0).event).toStrictEqual({ type: 'left', seat: 0, reason: 'resigned' });
  expect(game.state).toMatchObject({ turn: 2, toMove: 1, ending: null });
});

it('leavers place last whatever their score, and the earlier leaver lower', () => {
  const game = sitDown({ players: 4 });
  const give = (seat, value) => {
    const rich = { ...game.state.seats[seat], mountains: [{ color: 'red', value }] };
    game.state = { ...game.state, seats: game.state.seats.with(seat, rich) };
  };
  game.leave(2);
  game.leave(0);
  give(2, 900);
  give(0, 600);
  give(3, 300);
  game.play();
  expect(game.state.ending.reason).toBe('played-out');
  expect(places(game)).toEqual([3, 2, 4, 1]);
});

it('the game ends when one contender is left', () => {
  const game = sitDown({ players: 3 });
  game.leave(1);
  expect(game.leave(0, { lastPerson: true }).event.ending.reason).toBe('one-contender');
  expect(places(game)).toEqual([2, 3, 1]);
});

it('the game ends when no person is left', () => {
  const game = sitDown({ players: 3 });
  expect(game.leave(1, { lastPerson: true }).event.ending.reason).toBe('no-person');
  expect(places(game)[1]).toBe(3);
});

it("only a bot may move for a leaver, who can't leave twice", () => {
  const game = sitDown({ players: 3 });
  game.leave(0);
  expect(game.move('player').refusal.code).toBe('already-left');
  expect(game.move('stand-in').refusal.code).toBe('already-left');
  expect(game.leave(0).refusal.code).toBe('already-left');
  expect(game.move('bot').event).toMatchObject({ seat: 0, by: 'bot' });
});

it("misses add up for each seat until that seat's player moves", () => {
  const game = sitDown({ players: 2 });
  const missesAfter = (...choosers) => {
    choosers.forEach((by) => game.move(by));
    return game.state.seats.map((seat) => seat.missesInARow);
  };
  expect(missesAfter('stand-in', 'player', 'stand-in', 'stand-in')).toEqual([2, 1]);
  expect(missesAfter('player', 'stand-in')).toEqual([0, 2]);
});

it('the record lists leavers in order, and only if there are any', () => {
  const game = sitDown({ players: 3 });
  game.leave(2, { reason: 'forfeited' });
  game.play(2);
  game.leave(0);
  expect(recordOf(game.events).leavers).toEqual([
    { seat: 2, afterTurn: 3, reason: 'forfeited' },
    { seat: 0, afterTurn: 5, reason: 'resigned' },
  ]);
  expect(recordOf(sitDown({ players: 3, turns: 200 }).events)).not.toHaveProperty('leavers');
});

it('resigning shows nobody anything new, the leaver included', () => {
  const game = sitDown({ players: 3 });
  const views = () =>
    [0, 1, 2, null].map((seat) => viewPosition(game.state, viewerOf(game.state, seat)));
  const before = views();
  const { event } = game.leave(1);
  expect(views()).toEqual(before);
  expect(viewEvent(event, 'spectator')).toEqual({ ...event, ending: null });
});

it('whichever seat drops on whichever turn, the game goes on or ends with all 84 goats', () => {
  const drops = fc.record({
    after: fc.nat(60),
    seat: fc.nat(59),
    reason: fc.constantFrom(...LEAVE_REASONS),
    lastPerson: fc.boolean(),
  });
  const check = (table, { after, seat: anySeat, ...how }) => {
    const seat = anySeat % table.players;
    const length = sitDown({ ...table, turns: 200 }).state.turn - 1;
    const turns = after % length;
    const game = sitDown({ ...table, turns });
    const { ending } = game.leave(seat, how).event;
    expect(Boolean(ending)).toBe(turns <= seat || table.players === 2 || how.lastPerson);
    expect(goatsIn(game.state)).toEqual(ALL_GOATS.toSorted());

    game.play();
    expect(goatsIn(game.state)).toEqual(ALL_GOATS.toSorted());
    expect(game.state.ending.result?.[seat].place).toBe(turns > seat ? table.players : undefined);
    expect(replay(JSON.parse(JSON.stringify(game.events)))).toEqual(game.state);
  };
  fc.assert(fc.property(anyTable, drops, check), { seed: 2019, numRuns: 150 });
});
