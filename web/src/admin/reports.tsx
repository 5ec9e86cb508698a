import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { Action } from '../controls/action.js';
import { Select } from '../controls/fields.js';
import { Paged, Rows } from '../controls/loaded.js';
import { Panel } from '../shell/page.js';
import { refresh } from '../shell/queries.js';
import { api, at } from '../shell/session.js';
import { nameOf, timeOf } from '../shell/words.js';
import { personPath } from './links.js';

export function Reports(): JSX.Element {
  const [resolved, setResolved] = useState(false);
  return (
    <Panel title="Reports">
      <Select
        name="resolved"
        label="Show"
        choices={[
          ['', 'Those that wait'],
          ['yes', 'Those that were dealt with'],
        ]}
        onPick={(value) => setResolved(Boolean(value))}
      />
      <Paged
        queryKey={['admin', 'reports', resolved]}
        page={(cursor) =>
          api().get('/v1/admin/reports', { params: { query: { resolved, cursor, limit: 20 } } })
        }
      >
        {(reports) => (
          <Rows none="No report is here.">
            {reports.map((report) => (
              <Report key={report.id} report={report} />
            ))}
          </Rows>
        )}
      </Paged>
    </Panel>
  );
}

function Report({
  report: { id, user, reason, createdAt, message, around, resolved },
}: {
  report: Schemas['Report'];
}): JSX.Element {
  const messages = [...around, ...(message ? [message] : [])].sort((a, b) => a.id - b.id);
  const changed = (): Promise<void> => refresh('admin');
  return (
    <li class="stack">
      <p>
        <b>About {nameOf(user)}</b> <span class="hint">{timeOf(createdAt)}</span>
      </p>
      <p class="as-typed" dir="auto">
        {reason}
      </p>
      {messages.map((each) => (
        <p key={each.id} class={`as-typed ${each === message ? 'reported' : 'hint'}`}>
          <b>{nameOf(each.author)}</b> <bdi>{each.text}</bdi>
        </p>
      ))}
      <div class="buttons">
        {message && (
          <Action
            look="danger"
            ask="Remove this message for everyone? It cannot be brought back."
            run={() =>
              api()
                .delete('/v1/admin/messages/{messageId}', {
                  params: { path: { messageId: message.id } },
                })
                .then(changed)
            }
          >
            Remove the message
          </Action>
        )}
        <Link class="button" href={personPath(user)}>
          Deal with {nameOf(user)}
        </Link>
        {!resolved && (
          <Action
            key="done"
            run={() => api().post('/v1/admin/reports/{id}/resolve', at(id)).then(changed)}
          >
            Done
          </Action>
        )}
      </div>
    </li>
  );
}
