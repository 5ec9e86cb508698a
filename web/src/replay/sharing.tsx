import { useQuery } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { Action } from '../controls/action.js';
import { Copyable } from '../controls/copyable.js';
import { ReadFailure } from '../controls/loaded.js';
import { saveJson } from '../controls/save-file.js';
import { Panel } from '../shell/page.js';
import { orNone, refresh } from '../shell/queries.js';
import { api, at } from '../shell/session.js';
import { gamePath, wholeUrl } from '../shell/site.js';
import { type ReplayView, searchOf } from './replay-view.js';

export function Sharing({ game, view }: { game: Schemas['Game']; view: ReplayView }): JSX.Element {
  const { id } = game;
  const isPrivate = game.visibility === 'private';
  const query = useQuery({
    queryKey: ['share', id],
    queryFn: () => api().get('/v1/games/{id}/share', at(id)).catch(orNone),
    enabled: isPrivate,
  });
  const share = query.data;
  const changed = (): Promise<void> => refresh('share', id);
  const search = searchOf(view);
  return (
    <Panel title="Share">
      {!isPrivate && <Copyable label="Link to this turn" text={wholeUrl(gamePath(id) + search)} />}
      {share && (
        <Copyable
          label="Link to this turn"
          text={wholeUrl(`${PAGES.share}${search}#${share.code}`)}
        />
      )}
      {isPrivate && <p class="hint">Whoever has a link sees every card, but no chat or notes.</p>}
      <ReadFailure query={query} />
      <div class="buttons">
        {' '}
        {share === null && (
          <Action run={() => api().put('/v1/games/{id}/share', at(id)).then(changed)}>
            Make a link
          </Action>
        )}
        {share && (
          <Action
            ask="Take the link back? It stops working for everyone who has it."
            run={() => api().delete('/v1/games/{id}/share', at(id)).then(changed)}
          >
            Take the link back
          </Action>
        )}
        {game.result && (
          <Download id={id} read={() => api().get('/v1/games/{id}/record', at(id))} />
        )}
      </div>
    </Panel>
  );
}

export function Download({
  id,
  read,
}: {
  id: string;
  read: () => Promise<Schemas['GameRecord']>;
}): JSX.Element {
  return (
    <Action run={async () => saveJson(`goat-n-goat-${id}.json`, await read())}>Download</Action>
  );
}
