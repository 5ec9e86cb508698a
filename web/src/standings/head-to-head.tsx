import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Paged } from '../controls/loaded.js';
import { Sheet } from '../controls/sheet.js';
import { Panel } from '../shell/page.js';
import { api } from '../shell/session.js';
import { PlayerLink } from './player-link.js';

export function HeadToHead({ user }: { user: Schemas['User'] }): JSX.Element {
  return (
    <Panel title="Head to head">
      <Paged
        queryKey={['opponents', user.id]}
        page={(cursor) =>
          api().get('/v1/users/{player}/opponents', {
            params: { path: { player: user.id }, query: { cursor, limit: 10 } },
          })
        }
      >
        {(opponents) =>
          opponents.length === 0 ? (
            <p class="hint">No game against another person yet.</p>
          ) : (
            <Sheet label="Places against each opponent">
              <thead>
                <tr>
                  <th>Against</th>
                  <th>Ahead</th>
                  <th>Level</th>
                  <th>Behind</th>
                </tr>
              </thead>
              <tbody>
                {opponents.map(({ opponent, withBots, withoutBots }) => (
                  <tr key={opponent.id}>
                    <td>
                      <PlayerLink player={opponent} />
                    </td>
                    {(['ahead', 'level', 'behind'] as const).map((how) => (
                      <td key={how}>{withBots[how] + withoutBots[how]}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </Sheet>
          )
        }
      </Paged>
    </Panel>
  );
}
