import {
  type Asker,
  eventsAs,
  type Game,
  positionAs,
  sentenceOf,
  showGame,
  statesOf,
  viewerFor,
} from '../games/index.js';
import type { Replay } from './replays.dto.js';

/** All of a game in one answer, so that stepping through it takes no further request. */
export function showReplay(game: Game, asker: Asker, seat?: number): Replay {
  const viewer = viewerFor(game, asker, seat);

  const positions = statesOf(game.log).map((state) => positionAs(state, viewer));
  let turns = 0;
  const steps = eventsAs(game.log, viewer).map((event) => {
    if (event.type === 'turn-played') turns = event.turn;
    return { event, sentence: sentenceOf(event, game), turns };
  });
  const scores = positions.map(({ seats }) => seats.map(({ score }) => score));
  return { game: showGame(game, asker), steps, positions, scores };
}
