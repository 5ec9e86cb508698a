import type { Schemas } from 'goat-n-goat/client';
import type { ComponentChildren, JSX } from 'preact';
import { Link } from 'wouter-preact';
import { TimeLeft } from '../controls/time-left.js';
import { originOf } from '../game/origin.js';
import { leaversOf, outcomeOf } from '../game/outcome.js';
import { useUnreadCount } from '../shell/inbox.js';
import { me } from '../shell/session.js';
import { gamePath } from '../shell/site.js';
import { counted, listed, namesAt, termsOf } from '../shell/words.js';

type Game = Schemas['Game'];

export function sitsAt(game: Game): boolean {
  return game.players.some(({ id }) => id !== null && id === me.value?.id);
}

export function GameRow({
  game,
  children,
}: {
  game: Game;
  children?: ComponentChildren;
}): JSX.Element {
  const others = namesAt(game).filter((_, at) => game.players[at]?.id !== me.value?.id);
  const unread = useUnreadCount(game.id);
  return (
    <li>
      <Link href={gamePath(game.id)} class="row">
        <span>
          <b>
            {others.length > 0 ? `${sitsAt(game) ? 'With ' : ''}${listed(others)}` : 'Your table'}
          </b>
          <span class="hint">
            {[originOf(game), ...standingOf(game)].filter(Boolean).join(' · ')}
          </span>
        </span>
        {unread > 0 && <i class="unread">{counted(unread, 'new message')}</i>}
        <TimeLeft game={game} />
      </Link>
      {children}
    </li>
  );
}

function standingOf(game: Game): string[] {
  const { status, position, size, players, you, heldSeats } = game;
  if (status === 'aborted') return [outcomeOf(game)];
  const free = size - players.length - heldSeats;
  if (!position)
    return [free > 0 ? counted(free, 'free seat') : 'Waiting for an answer', termsOf(game)];
  const scores = position.seats.map(({ score }) => score);
  const mine = you === null ? [] : scores.splice(you, 1);
  return [
    status === 'playing' ? `Turn ${position.turn}` : outcomeOf(game),
    ...leaversOf(players),
    you === null
      ? `scores ${scores.join(', ')}`
      : `you ${mine.join()}, against ${scores.join(', ')}`,
  ];
}
