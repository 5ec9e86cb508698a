import type { Schemas } from 'goat-n-goat/client';
import type { ComponentChildren, JSX } from 'preact';
import { outcomeOf } from '../game/outcome.js';
import { namesAt, placeOf } from '../shell/words.js';

export function Result({
  game,
  children,
}: {
  game: Schemas['Game'];
  children?: ComponentChildren;
}): JSX.Element {
  const names = namesAt(game);
  return (
    <section class="area area-news result" tabIndex={0} aria-label="Result">
      <div role="alert">
        <h2>{outcomeOf(game)}</h2>{' '}
      </div>
      <div class="buttons">{children}</div>
      <ol>
        {game.result
          ?.toSorted((a, b) => a.place - b.place)
          .map(({ seat, place, score }) => (
            <li key={seat}>
              <span class="hint">{placeOf(place)}</span>
              <span>
                <bdi>{names[seat]}</bdi> <span class="hint">{game.players[seat]?.left}</span>
              </span>
              <b>{score}</b>
            </li>
          ))}
      </ol>
    </section>
  );
}
