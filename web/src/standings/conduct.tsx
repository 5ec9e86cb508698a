import { useQuery } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { personPath } from '../admin/links.js';
import { Action } from '../controls/action.js';
import { TextArea } from '../controls/fields.js';
import { Form } from '../controls/form.js';
import { Loaded } from '../controls/loaded.js';
import { useAccount } from '../shell/about-site.js';
import { orNone, refresh } from '../shell/queries.js';
import { api } from '../shell/session.js';
import { nameOf } from '../shell/words.js';

/** Blocking and reporting another player. */
export function Conduct({ user }: { user: Schemas['User'] }): JSX.Element {
  const init = { params: { path: { user: user.id } } };
  const query = useQuery({
    queryKey: ['blocks', user.id],
    queryFn: () => api().get('/v1/me/blocks/{user}', init).catch(orNone),
  });
  const isHost = useAccount().data?.isHost;
  const name = nameOf(user);
  return (
    <>
      <div class="buttons">
        <Loaded query={query}>
          {(blocked) =>
            blocked ? (
              <>
                <span>You have blocked {name}.</span>
                <Action
                  key="unblock"
                  run={() =>
                    api()
                      .delete('/v1/me/blocks/{user}', init)
                      .then(() => refresh())
                  }
                >
                  Unblock
                </Action>
              </>
            ) : (
              <Action
                ask={`Block ${name}? You will not see their chat or invitations, or sit down at a table with them. They lose their seat at your open tables, and you leave other open tables where you both sit.`}
                run={() =>
                  api()
                    .put('/v1/me/blocks/{user}', init)
                    .then(() => refresh())
                }
              >
                Block {name}
              </Action>
            )
          }
        </Loaded>
        {isHost && <Link href={personPath(user)}>Manage as a host</Link>}
      </div>
      <details class="panel">
        <summary>Report {name}</summary>
        <ReportForm user={user} />
      </details>
    </>
  );
}

export function ReportForm({
  user,
  messageId,
}: {
  user: Schemas['User'];
  messageId?: number;
}): JSX.Element {
  return (
    <Form
      clears
      look="plain"
      action="Send the report"
      done="Sent. A host will look at it."
      submit={({ text }) =>
        api().post('/v1/reports', { body: { user: user.id, reason: text('reason'), messageId } })
      }
    >
      <TextArea name="reason" label="What is wrong?" most={1000} />
      <p class="hint">
        {messageId &&
          'The hosts will see this message, with up to three before it and three after. '}
        Nobody is told who sent the report.
      </p>
    </Form>
  );
}
