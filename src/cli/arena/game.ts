import { type Sight, sightOf } from '../../bots/index.js';
import {
  deal,
  decide,
  evolve,
  type GameEvent,
  type Move,
  type Rules,
  type SeatResult,
  seededRandom,
  type Shuffle,
  shuffled,
  start,
} from '../../engine/index.js';
import { firstLineOf, type Player, PlayerError } from './player.js';
import { MOVE_SHAPE, readMove } from './read-move.js';

export interface Seeds {
  readonly cards: number;
  /** Apart from the cards' seed, so that no player is handed the deck's order. */
  readonly players: number;
}

export interface Game {
  readonly events: readonly GameEvent[];
  readonly result: readonly SeatResult[];
  /** By seat, how long each of its moves took, in milliseconds. */
  readonly thinking: readonly (readonly number[])[];
}

/** One whole game, with `players` in seat order. */
export async function playGame(
  players: readonly Player[],
  rules: Rules,
  seeds: Seeds,
): Promise<Game> {
  const forCards = seededRandom(seeds.cards);
  const forPlayers = seededRandom(seeds.players);
  const shuffle: Shuffle = (cards) => shuffled(cards, forCards);
  const dealt = deal(players.length, rules, shuffle);
  const events: GameEvent[] = [dealt];
  const thinking = players.map((): number[] => []);

  let state = start(dealt);
  while (state.toMove !== null) {
    const seat = state.toMove;
    const player = players[seat] as Player;
    const sight = sightOf(events, seat);
    const began = performance.now();
    const move = await ask(player, sight, forPlayers(2 ** 31));
    thinking[seat]?.push(performance.now() - began);

    const { event, refusal } = decide(state, { type: 'play-turn', seat, by: 'bot', move }, shuffle);
    if (refusal) throw fault(player, sight, `made an illegal move: ${refusal.detail}`);
    events.push(event);
    state = evolve(state, event);
  }
  return { events, result: state.ending?.result ?? [], thinking };
}

async function ask(player: Player, sight: Sight, seed: number): Promise<Move> {
  let move: Move | undefined;
  try {
    move = readMove(await player.chooseMove(sight, seed));
  } catch (error) {
    throw fault(player, sight, `threw: ${firstLineOf(error)}`, error);
  }
  if (!move) throw fault(player, sight, `did not return a move like ${MOVE_SHAPE}.`);
  return move;
}

function fault({ name }: Player, { position }: Sight, what: string, cause?: unknown): PlayerError {
  return new PlayerError(`On turn ${position.turn}, ${name} ${what}`, { cause });
}
