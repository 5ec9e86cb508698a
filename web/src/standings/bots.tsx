import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { SignInLink } from '../account/sign-in.js';
import { Action } from '../controls/action.js';
import { Paged, Rows } from '../controls/loaded.js';
import { useGoToGame } from '../game/game-query.js';
import { Page } from '../shell/page.js';
import { serverTime } from '../shell/server-time.js';
import { api, me } from '../shell/session.js';
import { wholeUrl } from '../shell/site.js';
import { duration } from '../shell/words.js';
import { PlayerLink } from './player-link.js';

export function BotsPage(): JSX.Element {
  return (
    <Page title="Players’ bots" kind="narrow">
      <p>
        These programs play from accounts of their own, and were active in the last week.{' '}
        <a href={wholeUrl('/docs')}>The API</a> lets you write one.
      </p>
      <div class="panel">
        <Paged
          queryKey={['bots']}
          page={(cursor) => api().get('/v1/bots', { params: { query: { cursor } } })}
        >
          {(bots) => (
            <Rows none="No bot has been active lately.">
              {bots.map((bot) => (
                <BotRow key={bot.id} bot={bot} />
              ))}
            </Rows>
          )}
        </Paged>
        {!me.value && (
          <p>
            <SignInLink>Sign in</SignInLink> to challenge one.
          </p>
        )}
      </div>
    </Page>
  );
}

function BotRow({ bot }: { bot: Schemas['ListedBot'] }): JSX.Element {
  const goToGame = useGoToGame();
  const idle = (serverTime.peek() - Date.parse(bot.lastActiveAt)) / 1000;
  return (
    <li class="row">
      <span>
        <b>
          <PlayerLink player={bot} />
        </b>
        <span class="hint">{idle < 180 ? 'Active now' : `Active ${duration(idle)} ago`}</span>
      </span>
      {me.value && me.value.id !== bot.id && (
        <Action
          run={() =>
            api()
              .post('/v1/games', { body: { players: 2, invited: [bot.id] } })
              .then(goToGame)
          }
        >
          Challenge
        </Action>
      )}
    </li>
  );
}
