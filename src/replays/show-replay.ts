import {
  type Asker,
  eventsAs,
  type Game,
  namesAt,
  positionAs,
  showGame,
  statesOf,
  tell,
  viewerFor,
} from '../games/index.js';
import type { Replay } from './replays.dto.js';

/** All of a game in one answer, so that stepping through it takes no further request. */
export function showReplay(game: Game, asker: Asker, seat?: number): Replay {
  const viewer = viewerFor(game, asker, seat);
  const names = namesAt(game);
  const positions = statesOf(game.log).map((state) => positionAs(state, viewer));
  let turns = 0;
  const steps = eventsAs(game.log, viewer).map((event) => {
    if (event.type === 'turn-played') turns = event.turn;
    // A branch's first turns were played by those who sat at its parent, which may be private.
    const isCopied = event.type === 'turn-played' && turns <= (game.branch?.turns ?? 0);
    const sentence = isCopied
      ? tell(
          { ...event, by: 'player' },
          names.map(() => 'A player of the original game'),
        )
      : tell(event, names);
    return { event, sentence, turns };
  });
  const scores = positions.map(({ seats }) => seats.map(({ score }) => score));
  return { game: showGame(game, asker), steps, positions, scores };
}
