import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { Paged } from '../controls/loaded.js';
import { Page } from '../shell/page.js';
import { api } from '../shell/session.js';
import { FindPlayer } from './find-player.js';
import { PlayerLink } from './player-link.js';
import { ratingText } from './rating.js';

export function Leaderboard(): JSX.Element {
  return (
    <Page title="Leaderboard" kind="narrow">
      <div class="panel">
        <Paged
          queryKey={['leaderboard']}
          page={(cursor) =>
            api().get('/v1/leaderboard', { params: { query: { cursor, order: 'displayRating' } } })
          }
        >
          {(entries) =>
            entries.length === 0 ? (
              <p>
                Nobody is ranked yet. <Link href={PAGES.newTable}>Open a rated table.</Link>
              </p>
            ) : (
              <table>
                <thead>
                  <tr>
                    <th>Player</th>
                    <th>Games</th>
                    <th>Rating</th>
                  </tr>
                </thead>
                <tbody>
                  {entries.map(({ user, isBot, games, ...rating }) => (
                    <tr key={user.id}>
                      <td>
                        <span class="hint">
                          {
                            entries.find((each) => each.displayRating === rating.displayRating)
                              ?.rank
                          }
                          .
                        </span>{' '}
                        <PlayerLink player={user} /> {isBot && <span class="hint">bot</span>}
                      </td>
                      <td>{games}</td>
                      <td>
                        <b>{ratingText(rating)}</b>
                      </td>
                    </tr>
                  ))}
                </tbody>
              </table>
            )
          }
        </Paged>
        <p class="hint">
          Everyone starts at 1500. A question mark means that too few games lie behind a rating to
          rely on it.
        </p>
        <Link href={PAGES.archive}>Browse finished games</Link>{' '}
      </div>
      <FindPlayer />
    </Page>
  );
}
