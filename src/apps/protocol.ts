// The parts of OAuth that its library leaves to us. Any app may ask, so a client is only its name.

import OAuth2Server from '@node-oauth/oauth2-server';
import type { FastifyRequest } from 'fastify';
import { APP_SCOPES, type Scope } from '../platform/http/scopes.js';
import { newSecret } from '../platform/secrets.js';
import { Settings } from '../platform/settings.js';

const CODE_SECONDS = 120;

type Model = Partial<OAuth2Server.AuthorizationCodeModel>;

export function oauthServer(model: Model, redirectUri = ''): OAuth2Server {
  const common: Model = {
    getClient: (id) =>
      Promise.resolve(
        id.trim() && id.length <= 64
          ? { id, grants: ['authorization_code'], redirectUris: [redirectUri] }
          : null,
      ),
    validateScope: (_, __, scopes = ['read']) => Promise.resolve(grantable(scopes)),
    generateAuthorizationCode: () => Promise.resolve(newSecret()),
  };
  const options = {
    model: { ...common, ...model } as OAuth2Server.AuthorizationCodeModel,
    allowEmptyState: true,
    authorizationCodeLifetime: CODE_SECONDS,
    requireClientAuthentication: { authorization_code: false },
    requirePKCE: true,
  };
  return new OAuth2Server(options);
}

/** `play` brings `read` with it. */
function grantable(asked: string[]): Scope[] | false {
  if (!asked.every((scope) => APP_SCOPES.includes(scope as Scope))) return false;
  return asked.includes('play') ? ['read', 'play'] : ['read'];
}

/** OAuth allows no parameter twice, and takes an empty one as left out. PostgreSQL stores no NUL. */
export function fieldsOf(parameters: URLSearchParams): Record<string, string> {
  const fields = Object.fromEntries(parameters);
  if (Object.keys(fields).length === parameters.size && !parameters.toString().includes('%00'))
    return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
  throw new OAuth2Server.InvalidRequestError(
    'Invalid request: a parameter is given twice, or holds a NUL',
  );
}

/** OAuth's own refusal. A failure of ours, which the library has wrapped, is thrown as it was. */
export function refusalIn(error: unknown): OAuth2Server.OAuthError {
  if (error instanceof OAuth2Server.OAuthError && error.code < 500) return error;
  throw (error as { inner?: unknown }).inner ?? error;
}

/** Without `PUBLIC_URL`, the address by which this request came. */
export function issuerOf({ publicUrl }: Settings, { protocol, host }: FastifyRequest): string {
  return publicUrl ?? `${protocol}://${host}`;
}
