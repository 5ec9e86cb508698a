import type { paths } from './schema.generated.js';

export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** Each of the document's operations that has this shape, as in "post /v1/games". */
type Operation<Shape = object> = {
  [P in keyof paths]: {
    [M in Method]: paths[P][M] extends Shape ? `${M} ${P}` : never;
  }[Method];
}[keyof paths];

type Keyed = Operation<{ parameters: { header?: { 'Idempotency-Key'?: string } } }>;
type WithNoHeader = Operation<{ parameters: { header?: never } }>;

/** A record, so that the compiler holds it to the document: none missing, and none extra. */
const KEYED: Record<Exclude<Keyed, WithNoHeader>, true> = {
  'post /v1/games': true,
  'post /v1/games/{id}/bots': true,
  'post /v1/games/{id}/branches': true,
  'post /v1/games/{id}/chat': true,
  'post /v1/games/{id}/more-time': true,
  'post /v1/me/webhooks': true,
  'post /v1/admin/invitations': true,
  'post /v1/reports': true,
  'post /v1/records': true,
  'post /v1/tournaments': true,
  'post /v1/tournaments/{id}/chat': true,
  'post /v1/tournaments/{id}/more-time': true,
};

/**
 * Writes that change nothing the second time, and still succeed. The method alone does not tell:
 * a second DELETE is a 404, and a second change of password has the wrong password.
 */
const IDEMPOTENT: ReadonlySet<string> = new Set<Operation>([
  'patch /v1/me',
  'post /v1/consent/check',
  'post /v1/mail/reset/check',
  'post /v1/site/invitation/check',
  'post /v1/site/password-link/check',
  'post /v1/games/{id}/invitations',
  'post /v1/games/{id}/invite-preview',
  'post /v1/games/{id}/join',
  'post /v1/games/{id}/moves',
  'post /v1/games/{id}/preview',
  'post /v1/games/{id}/rematch',
  'post /v1/games/{id}/resign',
  'post /v1/games/{id}/review',
  'post /v1/me/stream-tickets',
  'post /v1/tournaments/{id}/invite-preview',
  'post /v1/tournaments/{id}/join',
  'post /v1/tournaments/{id}/rounds/{round}/close',
  'put /v1/games/{id}/chat/read',
  'put /v1/games/{id}/notes',
  'put /v1/games/{id}/share',
]);

export function takesKey(method: Method, path: string): boolean {
  return `${method} ${path}` in KEYED;
}

/** Whether a call may be sent again when nobody knows if it was carried out. */
export function isRepeatable(method: Method, path: string): boolean {
  return method === 'get' || takesKey(method, path) || IDEMPOTENT.has(`${method} ${path}`);
}

/** Not `crypto.randomUUID`, which browsers withhold from a page on plain HTTP. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
