import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { NoticeOffer } from '../account/notice-offer.js';
import { Chat } from '../game/chat.js';
import { hasOtherPeople } from '../game/other-people.js';
import { useEvents } from '../game/game-query.js';
import { Notes } from '../game/notes.js';
import { Told } from '../game/story.js';
import { Page } from '../shell/page.js';
import { listed, namesAt } from '../shell/words.js';
import { Board } from './board.js';
import { TableActions } from './table-actions.js';

interface Props {
  game: Schemas['Game'];
  position: Schemas['Position'];
}

export function Table({ game, position }: Props): JSX.Element {
  const { id, you, players } = game;
  const events = useEvents(id);
  const names = namesAt(game);
  const myLast = events.findLastIndex(
    (event) => event.type === 'turn-played' && event.seat === you && event.by === 'player',
  );
  const news = you === null ? events.slice(-players.length) : events.slice(myLast + 1);
  const told = (event: Schemas['GameEvent']): JSX.Element => (
    <li key={event.version}>
      <Told event={event} names={names} />
    </li>
  );
  return (
    <Page title={listed(names)} kind="bare">
      {hasOtherPeople(game) && <NoticeOffer atTable />}
      <div class="game">
        <section class="panel news" aria-label="News">
          <h2>{you === null ? 'Lately' : 'Since your last move'}</h2>
          <ul class="story" aria-live="polite">
            {news.map(told)}
          </ul>
          {news.length === 0 && <p class="hint">Nothing yet.</p>}
        </section>
        <Board game={game} position={position} />
        <div class="side">
          {hasOtherPeople(game) && <Chat id={id} />}
          {you !== null && <Notes id={id} />}
          <details class="panel">
            <summary>Every move</summary>
            <ul class="story">{events.map(told).reverse()}</ul>
          </details>
          <TableActions game={game} />
        </div>
      </div>
    </Page>
  );
}
