const HEADER = 'Idempotency-Key';

/** After this long, the same words or the same button mean something new. */
const SAME_FOR_MS = 10 * 60_000;

interface Unanswered {
  key: string;
  sentAt: number;
}

/**
 * Someone who gets no answer presses the button again. The request then keeps its first key, so the
 * server carries it out once. Call the returned function when an answer has come.
 */
export async function reuseUnansweredKey(request: Request): Promise<() => void> {
  const key = request.headers.get(HEADER);
  if (!key) return () => undefined;
  const name = `unanswered ${request.url} ${await request.clone().text()}`;
  const earlier = JSON.parse(sessionStorage.getItem(name) ?? 'null') as Unanswered | null;
  if (earlier && Date.now() - earlier.sentAt < SAME_FOR_MS)
    request.headers.set(HEADER, earlier.key);
  else
    sessionStorage.setItem(name, JSON.stringify({ key, sentAt: Date.now() } satisfies Unanswered));
  return () => sessionStorage.removeItem(name);
}
