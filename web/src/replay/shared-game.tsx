import type { JSX } from 'preact';
import { Loaded } from '../controls/loaded.js';
import { Page } from '../shell/page.js';
import { api } from '../shell/session.js';
import { secretInLink } from '../shell/site.js';
import { Replay } from './replay.js';
import { Result } from './result.js';
import { Download } from './sharing.js';
import { useReplayView } from './replay-view.js';
import { useReplay } from './use-replay.js';

export function SharedGame(): JSX.Element {
  const view = useReplayView();
  const path = { code: secretInLink() || 'missing' };
  const query = useReplay(path.code, view, (query) =>
    api().get('/v1/shares/{code}', { params: { path, query } }),
  );
  return (
    <Page title="A shared game" kind="bare">
      <Loaded query={query}>
        {({ replay, ...sight }) => (
          <Replay
            {...sight}
            replay={replay}
            view={view}
            result={
              <Result game={replay.game}>
                {replay.game.result && (
                  <Download
                    id={replay.game.id}
                    read={() => api().get('/v1/shares/{code}/record', { params: { path } })}
                  />
                )}
              </Result>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}
