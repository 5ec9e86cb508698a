import { useQuery } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Loaded } from '../controls/loaded.js';
import { Sheet } from '../controls/sheet.js';
import { Page, Panel } from '../shell/page.js';
import { api, isStatus, me } from '../shell/session.js';
import { counted, nameOf, percent } from '../shell/words.js';
import { Archive } from './archive.js';
import { Challenge } from './challenge.js';
import { Conduct } from './conduct.js';
import { HeadToHead } from './head-to-head.js';
import { OtherGames } from './other-games.js';
import { PointsLost } from './points-lost.js';
import { RatingPanel } from './rating.js';

export function Profile({ name }: { name: string }): JSX.Element {
  const params = { path: { player: name } };
  const figures = useQuery({
    queryKey: ['figures', name],
    queryFn: () => api().get('/v1/users/{player}/figures', { params }),
  });

  if (isStatus(figures.error, 404)) {
    return (
      <Page title="No such player" kind="narrow">
        <p>
          They may have changed their name, or deleted their account, or a host may have suspended
          them.
        </p>
      </Page>
    );
  }
  return (
    <Page title={figures.data?.user.name ?? 'Player'}>
      <Loaded query={figures}>
        {({ user, withoutBots, withBots, calledOff }) => (
          <div class="columns">
            <div>
              {me.value && user.id !== me.value.id && <Challenge user={user} />}
              <RatingPanel user={user} />
              <Panel title="Finished games">
                <Archive of={user} />
              </Panel>
              {user.id === me.value?.id && <OtherGames me={user} />}
            </div>
            <div>
              <Figures title="Against people" figures={withoutBots} />
              <Figures title="With bots" figures={withBots} />
              {calledOff > 0 && (
                <p class="hint">
                  {nameOf(user)} called off {counted(calledOff, 'game')}, by leaving before a first
                  move.
                </p>
              )}
              <HeadToHead user={user} />
              <PointsLost user={user} />
              {me.value && user.id !== me.value.id && <Conduct user={user} />}
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Figures({ title, figures }: { title: string; figures: Schemas['Figures'] }): JSX.Element {
  const { games, wins, missRate, bySize } = figures;
  return (
    <Panel title={title}>
      <p class="hint">
        {games === 0
          ? 'No game yet.'
          : `${counted(games, 'game')}, ${counted(wins, 'win')}, and ${percent(missRate ?? 0)} of turns missed.`}
      </p>
      {games > 0 && (
        <Sheet label={title}>
          <thead>
            <tr>
              <th>Players</th>
              <th>Games</th>
              <th>Wins</th>
              <th>Mean score</th>
            </tr>
          </thead>
          <tbody>
            {bySize.map((each) => (
              <tr key={each.size}>
                <td>{each.size}</td>
                <td>{each.games}</td>
                <td>{each.wins}</td>
                <td>{each.meanScore?.toFixed(1) ?? '–'}</td>
              </tr>
            ))}
          </tbody>
        </Sheet>
      )}
    </Panel>
  );
}
