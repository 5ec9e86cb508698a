import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { Loaded } from '../controls/loaded.js';
import { useAccount } from '../shell/about-site.js';
import { Page } from '../shell/page.js';
import { HostLog } from './host-log.js';
import { Invitations } from './invitations.js';
import { People } from './people.js';
import { Reports } from './reports.js';
import { SiteSettings } from './site-settings.js';
import { Status } from './status.js';

const PARTS: Record<string, [label: string, page: () => JSX.Element]> = {
  status: ['Status', Status],
  invitations: ['Invite', Invitations],
  people: ['People', People],
  reports: ['Reports', Reports],
  site: ['Site', SiteSettings],
  log: ['Log', HostLog],
};

export function Admin({ part = 'status' }: { part?: string }): JSX.Element {
  const query = useAccount();
  const [, Part = Status] = Object.entries(PARTS).find(([name]) => name === part)?.[1] ?? [];
  return (
    <Page title="Run this site" kind="narrow">
      <Loaded query={query}>
        {({ isHost }) =>
          isHost ? (
            <>
              <nav class="buttons tabs" aria-label="Hosting">
                {Object.entries(PARTS).map(([name, [label]]) => (
                  <Link
                    key={name}
                    href={`${PAGES.admin}/${name}`}
                    class="button"
                    aria-current={name === part ? 'page' : undefined}
                  >
                    {label}
                  </Link>
                ))}
              </nav>
              <Part />
            </>
          ) : (
            <p>
              These pages are for hosts. Whoever runs the server makes one with{' '}
              <code>goat-n-goat promote NAME</code>.
            </p>
          )
        }
      </Loaded>
    </Page>
  );
}
