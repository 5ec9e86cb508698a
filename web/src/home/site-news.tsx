import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { useAccount, useSite } from '../shell/about-site.js';
import { Panel } from '../shell/page.js';
import { api } from '../shell/session.js';
import { counted } from '../shell/words.js';

export function SiteNews(): JSX.Element | null {
  const { name, announcement } = useSite().data ?? {};
  return (name ?? announcement) ? (
    <section class="offer site-news" aria-label="This site">
      {name && <b dir="auto">{name}</b>}
      {announcement && (
        <p class="as-typed" dir="auto">
          {announcement}
        </p>
      )}
    </section>
  ) : null;
}

export function HostLink(): JSX.Element | null {
  const isHost = useAccount().data?.isHost ?? false;
  const waiting = useQuery({
    queryKey: ['admin', 'waiting'],
    queryFn: () => api().get('/v1/admin/reports'),
    enabled: isHost,
  }).data?.items.length;
  return isHost ? (
    <Panel title="You are a host">
      <Link href={waiting ? `${PAGES.admin}/reports` : PAGES.admin}>
        Run this site{waiting ? `: ${counted(waiting, 'report')} to look at` : ''}
      </Link>
    </Panel>
  ) : null;
}
