import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { LogRow } from '../admin/host-log.js';
import { Loaded } from '../controls/loaded.js';
import { Panel } from '../shell/page.js';
import { api } from '../shell/session.js';

/** Shows only once a host has done something to my account. */
export function HostActions(): JSX.Element | null {
  const query = useQuery({
    queryKey: ['host actions'],
    queryFn: () => api().get('/v1/me/host-actions'),
  });
  if (!query.data?.items.length && !query.error) return null;
  return (
    <Panel title="What hosts have done to your account">
      <Loaded query={query}>
        {({ items }) => (
          <ul class="rows">
            {items.map((entry) => (
              <LogRow key={entry.id} entry={entry} by="A host" to="you" />
            ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}
