import type { JSX } from 'preact';
import { Action } from '../controls/action.js';
import { Copyable } from '../controls/copyable.js';
import { Field } from '../controls/fields.js';
import { Form } from '../controls/form.js';
import { Paged, Rows } from '../controls/loaded.js';
import { Panel } from '../shell/page.js';
import { refresh } from '../shell/queries.js';
import { serverTime } from '../shell/server-time.js';
import { api, at } from '../shell/session.js';
import { counted, timeOf } from '../shell/words.js';
import { wholeLink } from './links.js';
import { QrCode } from './qr-code.js';

export function Invitations(): JSX.Element {
  const changed = (): Promise<void> => refresh('admin');
  return (
    <Panel title="Let people in">
      <Form
        inline
        action="Make a link"
        submit={({ text }) =>
          api()
            .post('/v1/admin/invitations', {
              body: { uses: Number(text('uses')), days: Number(text('days')) },
            })
            .then(changed)
        }
      >
        <Field name="uses" label="People" type="number" defaultValue="10" />
        <Field name="days" label="Days" type="number" defaultValue="7" />
      </Form>
      <Paged
        queryKey={['admin', 'invitations']}
        everyMs={10_000}
        page={(cursor) =>
          api().get('/v1/admin/invitations', { params: { query: { cursor, limit: 10 } } })
        }
      >
        {(invitations) => (
          <Rows none="There is no link yet.">
            {invitations.map(({ id, url, uses, used, expiresAt }, place) => {
              const hasExpired = Date.parse(expiresAt) <= serverTime.peek();
              const works = used < uses && !hasExpired;
              return (
                <li key={id} class="stack">
                  <p>
                    <b>
                      Used {used} of {counted(uses, 'time')}.
                    </b>{' '}
                    {hasExpired
                      ? 'It has expired.'
                      : works && `It works until ${timeOf(expiresAt)}.`}
                  </p>
                  {works && <Copyable label="Invitation link" text={wholeLink(url)} />}
                  {works && (
                    <details open={place === 0}>
                      <summary>QR code</summary>
                      <QrCode text={wholeLink(url)} />
                    </details>
                  )}
                  <div class="buttons">
                    <Action
                      ask={
                        works
                          ? 'Revoke this link? It stops working for everyone who has it.'
                          : undefined
                      }
                      run={() => api().delete('/v1/admin/invitations/{id}', at(id)).then(changed)}
                    >
                      {works ? 'Revoke' : 'Remove'}
                    </Action>
                  </div>
                </li>
              );
            })}
          </Rows>
        )}
      </Paged>
    </Panel>
  );
}
