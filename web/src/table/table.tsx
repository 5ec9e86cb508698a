import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { NoticeOffer } from '../account/notice-offer.js';
import { ChatIfAny, UnreadButton } from '../game/chat.js';
import { useEvents } from '../game/game-query.js';
import { Notes } from '../game/notes.js';
import { hasOtherPeople } from '../game/other-people.js';
import { Told } from '../game/story.js';
import { Page } from '../shell/page.js';
import { listed, namesAt } from '../shell/words.js';
import { Board } from './board.js';
import { TableActions } from './table-actions.js';
import { useMyTurn } from './use-turn.js';

interface Props {
  game: Schemas['Game'];
  position: Schemas['Position'];
}

export function Table({ game, position }: Props): JSX.Element {
  const { id, you, players } = game;
  const events = useEvents(game);
  const mine = useMyTurn(game, position);
  const myLast = events.findLastIndex(
    (event) => event.type === 'turn-played' && event.seat === you && event.by === 'player',
  );
  const news = you === null ? events.slice(-players.length) : events.slice(myLast + 1);
  const told = (event: Schemas['GameEvent']): JSX.Element => (
    <li key={event.version}>
      <Told event={event} game={game} />
    </li>
  );
  // The offer costs four requests, and is of use only once there is a turn to wait for.
  const hasWaited = useRef(false);
  hasWaited.current ||= position.toMove !== you;
  return (
    <Page title={listed(namesAt(game))} kind="bare">
      <div class="game">
        <Board game={game} position={position} mine={mine}>
          <section class="area area-news" aria-label="News" tabIndex={0}>
            <header>
              <h2>{you === null ? 'Lately' : 'Since your last move'}</h2>
              <UnreadButton id={id} />
            </header>
            <ul class="story" aria-live="polite">
              {news.map(told)}
            </ul>
            {news.length === 0 && events.length > 0 && <p class="hint">Nothing yet.</p>}
          </section>
        </Board>
        <div class="side">
          <ChatIfAny game={game} />
          {you !== null && <Notes id={id} />}
          <TableActions game={game} />
          {hasOtherPeople(game) && hasWaited.current && <NoticeOffer atTable />}
          <details class="panel">
            <summary>Every move</summary>
            <ul class="story">{events.map(told)}</ul>
          </details>
        </div>
      </div>
    </Page>
  );
}
