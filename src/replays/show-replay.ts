import type { GameEvent, Viewer } from '../engine/index.js';
import type { Entry } from '../event-log/event-log.js';
import { eventsAs, positionAs, statesOf } from '../games/reads/past.js';
import { showGame } from '../games/shapes/game.dto.js';
import { type Asker, namesAt, type Table } from '../games/store/table.js';
import { tell } from '../games/story.js';
import type { Replay } from './replays.dto.js';

/** All of a game in one answer, so that stepping through it takes no further request. */
export function showReplay(
  table: Table,
  history: Entry<GameEvent>[],
  asker: Asker,
  standpoint: Viewer,
): Replay {
  const names = namesAt(table);
  const positions = statesOf(history).map((state) => positionAs(state, standpoint));
  let turns = 0;
  const steps = eventsAs(history, standpoint).map((event) => {
    if (event.type === 'turn-played') turns = event.turn;
    return { event, sentence: tell(event, names), turns };
  });
  const scores = positions.map(({ seats }) => seats.map(({ score }) => score));
  return { game: showGame(table, asker), steps, positions, scores };
}
