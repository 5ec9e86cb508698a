import { computed, signal } from '@preact/signals';
import { type Client, createClient, ProblemError, type Schemas } from 'goat-n-goat/client';
import { SITE } from './site.js';
import { transport } from './transport.js';

type Session = Schemas['Session'];

const KEY = `session at ${SITE.pathname}`;
/** A person should soon hear that the server is away. Only a move is worth waiting longer for. */
const RETRY_FOR_MS = 4000;

const stored = (): Session | null =>
  JSON.parse(localStorage.getItem(KEY) ?? 'null') as Session | null;

export const session = signal(stored());
export const me = computed(() => session.value?.user ?? null);
export const token = computed(() => session.value?.token);
/** The server stopped taking our token, and the player has not been asked to sign in since. */
export const hasExpired = signal(false);

addEventListener('storage', () => setSession(stored()));

export function setSession(next: Session | null): void {
  if (next) localStorage.setItem(KEY, JSON.stringify(next));
  else localStorage.removeItem(KEY);
  session.value = next;
  hasExpired.value = false;
}

/** By this the server knows a browser that has signed in before, wherever it is. It outlives a session. */
export function deviceSecret(): string {
  const secret =
    localStorage.getItem('device') ?? crypto.getRandomValues(new Uint32Array(8)).join('');
  localStorage.setItem('device', secret);
  return secret;
}

export function api(retryForMs = RETRY_FOR_MS): Client {
  return apiWith(token.peek(), retryForMs);
}

/** With no token, for a link from a mail: a dead session in this browser must not spoil it. */
export function apiWith(token: string | undefined, patienceMs = RETRY_FOR_MS): Client {
  return createClient({ baseUrl: SITE.href, token, patienceMs, fetch: transport });
}

/** The name may have been changed on another device. */
export async function readMyAccount(): Promise<Schemas['Account']> {
  const asked = session.peek();
  const account = await api().get('/v1/me');
  const { id, name } = account;
  if (asked && asked === session.peek() && name !== asked.user.name)
    setSession({ ...asked, user: { id, name } });
  return account;
}

/** Asks, because the refusal may have been of a token that has since been replaced. */
export async function checkSessionAfter(error: unknown): Promise<void> {
  const suspect = token.peek();
  if (!suspect || !isStatus(error, 401)) return;
  const answer = await api()
    .get('/v1/me')
    .catch((refusal: unknown) => refusal);
  if (!isStatus(answer, 401) || token.peek() !== suspect) return;
  setSession(null);
  hasExpired.value = true;
}

export function isStatus(error: unknown, status: number): boolean {
  return error instanceof ProblemError && error.status === status;
}

/** The part of a call that names one thing. */
export function at(id: string): { params: { path: { id: string } } } {
  return { params: { path: { id } } };
}
