import { useQuery, type UseQueryResult } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import { orNone, refresh } from '../shell/queries.js';
import { api } from '../shell/session.js';
import { findThisBrowser } from './push.js';

/** The ways in which the server can reach me, and those that it offers. */
export interface Channels {
  offer: Schemas['ChannelOffer'];
  address: Schemas['Address'] | null;
  browsers: Schemas['PushSubscription'][];
  /** The one of `browsers` that shows this page. */
  here: Schemas['PushSubscription'] | undefined;
  webhooks: Schemas['Webhook'][];
}

/** While a mail is on its way, the page asks this often what became of it. */
const ASK_AGAIN_MS: Partial<Record<Schemas['Confirmation'], number>> = {
  sending: 1000,
  delayed: 10_000,
};

export function useChannels(): UseQueryResult<Channels> {
  return useQuery({
    queryKey: ['channels'],
    queryFn: readChannels,
    staleTime: 10_000,
    refetchInterval: ({ state }) =>
      ASK_AGAIN_MS[state.data?.address?.confirmation ?? 'sent'] ?? false,
  });
}

export function refreshChannels(): Promise<void> {
  return refresh('channels');
}

async function readChannels(): Promise<Channels> {
  const [offer, { items: browsers }, { items: webhooks }] = await Promise.all([
    api().get('/v1/channels'),
    api().get('/v1/me/push-subscriptions'),
    api().get('/v1/me/webhooks'),
  ]);
  const address = offer.mail ? await api().get('/v1/me/address').catch(orNone) : null;
  const here = await findThisBrowser(browsers);
  return { offer, address, browsers, here, webhooks };
}

export function hearsOfTurns({ address, browsers, webhooks }: Channels): boolean {
  const working = [...browsers, ...webhooks].filter(({ enabled }) => enabled);
  return [...working, ...(address?.inUse ? [address] : [])].some(({ kinds }) =>
    kinds.includes('your-turn'),
  );
}
