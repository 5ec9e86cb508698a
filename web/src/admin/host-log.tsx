import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Paged, Rows } from '../controls/loaded.js';
import { Panel } from '../shell/page.js';
import { api } from '../shell/session.js';
import { nameOf, timeOf } from '../shell/words.js';

const DEEDS: Record<Schemas['HostAction'], (to: string) => string> = {
  promote: (to) => `made ${to} a host`,
  demote: (to) => `took the role of host from ${to}`,
  'add-user': (to) => `made an account for ${to}`,
  rename: (to) => `renamed ${to}`,
  suspend: (to) => `suspended ${to}`,
  unsuspend: (to) => `let ${to} back in`,
  mute: (to) => `muted ${to}`,
  unmute: (to) => `unmuted ${to}`,
  'delete-user': () => 'deleted an account',
  'make-password-link': (to) => `made a password link for ${to}`,
  'use-password-link': (to) => `made the link by which a new password was set for ${to}`,
  'reset-password': (to) => `set a new password for ${to}`,
  invite: () => 'made an invitation link',
  'revoke-invitation': () => 'revoked an invitation link',
  'change-site': () => 'changed the site’s name or announcement',
  'resolve-report': (to) => `dealt with a report about ${to}`,
  'remove-message': (to) => `removed a message by ${to}`,
  'remove-tournament': (to) => `removed a tournament by ${to}`,
  'pause-clocks': () => 'paused the clocks',
  'resume-clocks': () => 'started the clocks again',
  'extend-clocks': () => 'moved every deadline later',
  'test-mail': () => 'sent a test mail',
};

export function LogRow({
  entry: { action, at, detail },
  by,
  to,
}: {
  entry: Schemas['ActionOnMe'];
  by: string;
  to: string;
}): JSX.Element {
  return (
    <li class="row">
      <span>
        {by} {DEEDS[action](to)}.
        <span class="hint">
          {timeOf(at)}
          {detail && ` · ${action === 'rename' ? 'the name was ' : ''}`}
          <bdi>{detail}</bdi>
        </span>
      </span>
    </li>
  );
}

export function HostLog(): JSX.Element {
  return (
    <Panel title="What hosts have done">
      <Paged
        queryKey={['admin', 'log']}
        page={(cursor) => api().get('/v1/admin/log', { params: { query: { cursor } } })}
      >
        {(entries) => (
          <Rows none="Nothing yet.">
            {entries.map((entry) => (
              <LogRow
                key={entry.id}
                entry={entry}
                by={entry.host ? nameOf(entry.host) : 'A command'}
                to={nameOf(entry.user ?? undefined)}
              />
            ))}
          </Rows>
        )}
      </Paged>
    </Panel>
  );
}
