import type { Schemas } from 'goat-n-goat/client';
import { COLORS, type Preview } from 'goat-n-goat/engine';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Chips, Flock, HiddenChips, MountainChip } from '../art/pieces.js';
import { counted, dayOf, namesAt } from '../shell/words.js';
import { PlayerLink } from '../standings/player-link.js';

interface Props {
  game: Schemas['Game'];
  position: Schemas['Position'];
}

/** Every seat but `near`, in the order in which they play after it. */
export function Rivals({ game, position, near }: Props & { near: number | null }): JSX.Element {
  const seats = position.seats.map((_, at) => (at + (near ?? -1) + 1) % position.seats.length);
  return (
    <div class="area-rivals">
      {seats
        .filter((seat) => seat !== near)
        .map((seat) => (
          <Seat key={seat} game={game} position={position} seat={seat} />
        ))}
    </div>
  );
}

interface SeatProps extends Props {
  seat: number;
  /** The near seat's hand is shown apart, as whole cards. */
  isNear?: boolean;
  /** The flocks and the score are then shown as the picked move would leave them. */
  preview?: Preview;
}

export function Seat({ game, position, seat, isNear, preview }: SeatProps): JSX.Element | null {
  // With more than three seats, a phone has room for one line each.
  const [isOpen, setIsOpen] = useState(position.seats.length <= (isNear ? 2 : 3));
  const view = position.seats[seat];
  const player = game.players[seat];
  if (!view || !player) return null;
  const name = namesAt(game)[seat] ?? '';
  const shown = view.hand ?? view.known;
  const isToMove = position.toMove === seat;
  const { flocks, score } = preview ?? view;
  const remark = remarkOn(game, player, position);
  return (
    <section
      class={`seat ${isToMove ? 'to-move' : ''} ${isNear ? 'area-near' : ''} ${isOpen ? 'open' : ''}`}
      aria-label={`Seat ${seat + 1}: ${name}`}
    >
      <h2>
        {isToMove && <span class="marker" role="img" aria-label="To move:" />}
        <PlayerLink player={player} name={name} />
      </h2>
      {remark && <span class="remark">{remark}</span>}
      <div class="flocks">
        {COLORS.map((color) => (
          <Flock
            key={color}
            color={color}
            numbers={flocks[color]}
            isForeseen={flocks[color].join() !== view.flocks[color].join()}
          />
        ))}
      </div>
      <b
        class={`score ${score === view.score ? '' : 'foreseen'}`}
        role="img"
        aria-label={counted(score, 'point')}
      >
        {score}
      </b>
      <button
        class="more"
        aria-expanded={isOpen}
        aria-label={`Cards and mountains of ${name}`}
        onClick={() => setIsOpen(!isOpen)}
      />
      <div class="holdings">
        {!isNear && (
          <span class="chips">
            <span class="spoken">Holds </span>
            <Chips cards={shown} />
            {view.handCount > shown.length && <HiddenChips count={view.handCount - shown.length} />}
          </span>
        )}
        <span class="chips winnings">
          {view.mountains.map((mountain, at) => (
            <MountainChip key={at} mountain={mountain} />
          ))}
          {view.penalties > 0 && (
            <span
              class="penalties"
              role="img"
              aria-label={counted(view.penalties, 'penalty card')}
              title="Penalty cards"
            >
              −{view.penalties}
            </span>
          )}
        </span>
      </div>
    </section>
  );
}

function remarkOn(
  game: Schemas['Game'],
  player: Schemas['Player'],
  { toMove }: Schemas['Position'],
): string {
  const { left, awayUntil, missesInARow, isBot, bot } = player;
  // In a replay, what holds at the end did not hold at every turn.
  if (game.status !== 'playing') return (toMove === null && left) || '';
  if (left) return left;
  if (awayUntil) return `away to ${dayOf(awayUntil)}`;
  if (missesInARow > 0) return `missed ${missesInARow}`;
  return isBot && !bot ? 'bot' : '';
}
