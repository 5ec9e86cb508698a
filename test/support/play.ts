import { ok } from './api.js';

export const PASSWORD = 'three goats on a hill';
let signedUp = 0;

/** A user of `site`, who follows it through restarts. `on(n)` calls its nth server. */
export async function signUp(site, name = `player${++signedUp}`) {
  const { user, token } = await ok(site.api.post('/v1/users', { name, password: PASSWORD }));
  const person = { ...user, token, on: (n) => site.apis[n % site.apis.length].as(person.token) };
  for (const verb of ['send', 'get', 'post', 'put', 'patch', 'delete']) {
    person[verb] = (...parts) => site.api.as(person.token)[verb](...parts);
  }
  return person;
}

export function signUpMany(site, count) {
  return Promise.all(Array.from({ length: count }, () => signUp(site)));
}

/** Seats `people` at a new table. The answer's `seats` has them in seat order. */
export async function startGame(people, settings = {}) {
  const [creator, ...others] = people;
  let game = await ok(creator.post('/v1/games', { players: people.length, ...settings }));
  const path = `/v1/games/${game.id}`;
  for (const other of others) game = await ok(other.post(`${path}/join`, { invite: game.invite }));
  const seats = game.players.map(({ id }) => people.find((person) => person.id === id));
  return { id: game.id, path, seats, creator, read: () => ok(creator.get(path)) };
}

export function without(cards, gone) {
  const left = [...cards];
  for (const card of gone) left.splice(left.indexOf(card), 1);
  return left;
}

/** A move made from an option, as a client with no rules of its own would. */
export function moveFrom({ position, you }, { play, claims, takeCount, discardCount }) {
  const take = position.row.slice(0, takeCount);
  const held = [...without(position.seats[you].hand, play), ...take];
  const discard = held.slice(0, discardCount);
  return { turn: position.turn, play, claim: claims.at(-1) ?? null, take, discard };
}

/** The mover, their view, their options, and one legal move. */
export async function nextMove(table) {
  const mover = table.seats[(await table.read()).position.toMove];
  const game = await ok(mover.get(table.path));
  const options = (await ok(mover.get(`${table.path}/options`))).items;
  const move = moveFrom(game, options[game.position.turn % options.length]);
  return { mover, game, options, move };
}

export async function playTurn(table) {
  const { mover, move } = await nextMove(table);
  return { mover, move, game: await ok(mover.post(`${table.path}/moves`, move)) };
}

export async function playTurns(table, count = Infinity) {
  const turns = [];
  while (turns.length < count && turns.at(-1)?.game.status !== 'finished') {
    turns.push(await playTurn(table));
  }
  return turns;
}
