import { useQuery } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Action } from '../controls/action.js';
import { Field } from '../controls/fields.js';
import { type Filled, Form } from '../controls/form.js';
import { Loaded } from '../controls/loaded.js';
import { Panel } from '../shell/page.js';
import { refresh } from '../shell/queries.js';
import { serverTime } from '../shell/server-time.js';
import { api } from '../shell/session.js';
import { SITE } from '../shell/site.js';
import { counted, duration } from '../shell/words.js';

type SiteStatus = Schemas['SiteStatus'];
type Finding = [topic: string, isWell: boolean, text: string];

const OLD_BACKUP_SECONDS = 2 * 86_400;
const LITTLE_ROOM_BYTES = 1e9;

export function Status(): JSX.Element {
  const query = useQuery({
    queryKey: ['admin', 'status'],
    queryFn: () => api().get('/v1/admin/status'),
    refetchInterval: 30_000,
  });
  return (
    <Loaded query={query}>
      {(status) => (
        <>
          <Panel title="Is the site well?">
            <ul class="rows">
              {findingsIn(status).map(([topic, isWell, text]) => (
                <li key={topic} class="row">
                  <span>
                    <b class={isWell ? undefined : 'warning'}>
                      {topic}: {isWell ? 'fine' : 'needs you'}
                    </b>
                    <span class="hint">{text}</span>
                  </span>
                </li>
              ))}
            </ul>
          </Panel>
          <Clocks paused={status.clocksPaused} />
          {status.sendsMail && <TestMail />}
        </>
      )}
    </Loaded>
  );
}

function findingsIn(status: SiteStatus): Finding[] {
  const {
    sendsMail,
    mailFailures,
    pushFailures,
    lastBackupAt,
    databaseBytes,
    freeBytes,
    storesMoves,
    overdue,
    publicUrl,
    untrustedProxy,
  } = status;
  const failed = (failures: SiteStatus['mailFailures'], noun: string): string =>
    failures
      .map(({ answer, count }) => `${counted(count, noun)} failed with “${answer}”.`)
      .join(' ') || 'Nothing has failed in three days.';
  const backupAge =
    lastBackupAt === null ? Infinity : (serverTime.peek() - Date.parse(lastBackupAt)) / 1000;
  const room =
    freeBytes === null ? 'Its disk is not this server’s to see.' : `${sizeOf(freeBytes)} is free.`;
  return [
    [
      'Mail',
      sendsMail && mailFailures.length === 0,
      sendsMail
        ? failed(mailFailures, 'mail')
        : 'SMTP_URL is not set, so players get no mail and cannot reset their own passwords.',
    ],
    ['Push', pushFailures.length === 0, failed(pushFailures, 'notice')],
    [
      'Backup',
      backupAge < OLD_BACKUP_SECONDS,
      lastBackupAt
        ? `The last was made ${duration(backupAge)} ago.`
        : 'None has been made. Run goat-n-goat backup FILE.',
    ],
    [
      'Disk',
      storesMoves && (freeBytes ?? Infinity) > Math.max(LITTLE_ROOM_BYTES, databaseBytes),
      `${storesMoves ? '' : 'Moves cannot be stored, so the clocks stand still. '}The database takes ${sizeOf(databaseBytes)}. ${room}`,
    ],
    [
      'Background work',
      overdue.length === 0,
      overdue.map(({ kind, count }) => `${counted(count, `${kind} job`)} overdue.`).join(' ') ||
        'Nothing is overdue.',
    ],
    [
      'Address',
      publicUrl !== null,
      publicUrl
        ? `Notices link to ${publicUrl}.`
        : `PUBLIC_URL is not set, so notices have no links. Set it to ${SITE.href}`,
    ],
    [
      'Proxy',
      !untrustedProxy,
      untrustedProxy
        ? 'Requests come through a proxy that TRUST_PROXY does not name, so all visitors share one address’s limits.'
        : 'This request came directly, or through a proxy that TRUST_PROXY names.',
    ],
  ];
}

function sizeOf(bytes: number): string {
  return bytes < 1e9 ? `${Math.ceil(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

function Clocks({ paused }: { paused: boolean }): JSX.Element {
  return (
    <Panel title="Clocks">
      <p class={paused ? 'warning' : 'hint'}>
        {paused
          ? 'Every clock is paused.'
          : 'Pause them while players cannot reach the site. Moves are still taken.'}
      </p>
      <div class="buttons">
        <Action
          run={() =>
            api()
              .put('/v1/admin/clocks', { body: { paused: !paused } })
              .then(() => refresh('admin'))
          }
        >
          {paused ? 'Start the clocks again' : 'Pause every clock'}
        </Action>
      </div>
    </Panel>
  );
}

function TestMail(): JSX.Element {
  const send = async ({ text }: Filled): Promise<void> => {
    const { sent, answer } = await api().post('/v1/admin/test-mail', {
      body: { address: text('address') },
    });
    if (!sent) throw new Error(`It was not sent: ${answer}. Check SMTP_URL and MAIL_FROM.`);
  };
  return (
    <Panel title="Test the mail">
      <Form inline look="plain" action="Send" done="The mail server took it." submit={send}>
        <Field name="address" label="Send a test mail to" type="email" />
      </Form>
    </Panel>
  );
}
