import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { Redirect } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { Landscape } from '../art/landscape.js';
import { Loaded } from '../controls/loaded.js';
import { Refusal } from '../controls/refusal.js';
import { useSite } from '../shell/about-site.js';
import { Page } from '../shell/page.js';
import { apiWith, isStatus, me } from '../shell/session.js';
import { secretInLink } from '../shell/site.js';
import { Entrance, SignInLink } from './sign-in.js';

/** Where a host's invitation leads. It says first whether the link still admits anyone. */
export function Join(): JSX.Element {
  const invite = secretInLink();
  const query = useQuery({
    queryKey: ['join', invite],
    queryFn: () =>
      apiWith(undefined)
        .post('/v1/site/invitation/check', { body: { invite: invite || undefined } })
        .then(() => true),
    staleTime: Infinity,
  });
  const siteName = useSite().data?.name;
  if (me.value) return <Redirect to={PAGES.home} replace />;
  if (isStatus(query.error, 410)) {
    return (
      <Page title="This invitation has lapsed" kind="narrow">
        <Refusal error={query.error} />
        <SignInLink>I have an account</SignInLink>
      </Page>
    );
  }
  return (
    <Page title={`You are invited to ${siteName ?? 'play'}`} kind="narrow">
      <p>
        Choose a name and a password, and play the card game Goat ’n’ Goat here, a turn at a time.
      </p>
      <Loaded query={query}>{() => <Entrance startsNew invite={invite} />}</Loaded>
      <Landscape />
    </Page>
  );
}
