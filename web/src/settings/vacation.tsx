import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { Action } from '../controls/action.js';
import { Field } from '../controls/fields.js';
import { Form } from '../controls/form.js';
import { Loaded } from '../controls/loaded.js';
import { Panel } from '../shell/page.js';
import { refresh } from '../shell/queries.js';
import { api } from '../shell/session.js';
import { counted, dateOf } from '../shell/words.js';

export function Vacation(): JSX.Element {
  const query = useQuery({ queryKey: ['vacation'], queryFn: () => api().get('/v1/me/vacation') });
  const changed = (): Promise<void> => refresh('vacation');
  return (
    <Panel title="Vacation">
      <Loaded query={query}>
        {({ awayUntil, secondsLeft, daysLeft }) => (
          <>
            <p class="hint">
              It stops your clocks in games of a day or more a turn. In quicker games your clock
              runs on. You have{' '}
              {counted(awayUntil ? Math.floor(secondsLeft / 86_400) : daysLeft, 'day')} left this
              year.
            </p>
            {awayUntil ? (
              <div class="buttons">
                <b>You are away until {dateOf(awayUntil)}.</b>
                <Action run={() => api().delete('/v1/me/vacation').then(changed)}>I am back</Action>
              </div>
            ) : (
              <Form
                inline
                look="plain"
                action="Go on vacation"
                submit={({ text }) =>
                  api()
                    .put('/v1/me/vacation', { body: { days: Number(text('days')) } })
                    .then(changed)
                }
              >
                <Field name="days" label="Days away" type="number" defaultValue="7" />
              </Form>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
