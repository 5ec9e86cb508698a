import type { JSX } from 'preact';
import { useLocation } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { Action } from '../controls/action.js';
import { Field, TextArea } from '../controls/fields.js';
import { type Filled, Form } from '../controls/form.js';
import { Loaded } from '../controls/loaded.js';
import { useAccount, useSite } from '../shell/about-site.js';
import { Panel } from '../shell/page.js';
import { refresh } from '../shell/queries.js';
import { api, at } from '../shell/session.js';

export function SiteSettings(): JSX.Element {
  const query = useSite();
  const save = ({ text }: Filled): Promise<void> =>
    api()
      .patch('/v1/admin/site', { body: { name: text('name'), announcement: text('announcement') } })
      .then(() => refresh('site'));
  return (
    <Panel title="Name and announcement">
      <Loaded query={query}>
        {({ name, announcement }) => (
          <Form action="Save" done="Saved. It is on the home page." submit={save}>
            <Field
              key={`name ${name ?? ''}`}
              name="name"
              label="The site’s name"
              defaultValue={name ?? ''}
              required={false}
              maxLength={40}
              autocomplete="off"
            />
            <TextArea
              key={`news ${announcement ?? ''}`}
              name="announcement"
              label="Announcement"
              initial={announcement ?? ''}
              most={1000}
            />
          </Form>
        )}
      </Loaded>
    </Panel>
  );
}

export function RemoveTournament({ id }: { id: string }): JSX.Element | null {
  const [, navigate] = useLocation();
  return useAccount().data?.isHost ? (
    <div class="buttons">
      <Action
        look="danger"
        ask="Remove this tournament? It is cancelled and hidden, and its name, description and chat are erased. This cannot be undone."
        run={() =>
          api()
            .delete('/v1/admin/tournaments/{id}', at(id))
            .then(() => navigate(PAGES.tournaments))
        }
      >
        Remove it, as a host
      </Action>
    </div>
  ) : null;
}
