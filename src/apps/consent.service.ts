import { Injectable } from '@nestjs/common';
import OAuth2Server from '@node-oauth/oauth2-server';
import { DataSource } from 'typeorm';
import { v7 as uuid } from 'uuid';
import type { Caller } from '../accounts/caller.js';
import { holdAccount } from '../accounts/users.repository.js';
import type { Scope } from '../platform/http/scopes.js';
import { Problem } from '../platform/problems/problem.js';
import { digest } from '../platform/secrets.js';
import { type Limit, Throttle } from '../platform/throttle/throttle.js';
import { CodesRepository } from './codes.repository.js';
import { AppRequest, Consent, WayBack } from './consent.dto.js';
import { fieldsOf, oauthServer, refusalIn } from './protocol.js';
import { destinationOf } from './redirects.js';

/** Each one is a row for a day. */
const CONSENTS: Limit = { of: 'sign-ins to apps', most: 100, seconds: 24 * 60 * 60 };

type Code = Parameters<OAuth2Server.AuthorizationCodeModel['saveAuthorizationCode']>[0];

interface Outcome extends Omit<AppRequest, 'errorUrl'> {
  url: string | null;
}

/** The first half of OAuth's flow: what an app asks for, and the player's answer. */
@Injectable()
export class ConsentService {
  constructor(
    private readonly database: DataSource,
    private readonly codes: CodesRepository,
    private readonly throttle: Throttle,
  ) {}

  /** Runs the request as if it were allowed, and keeps nothing. */
  async check(query: string, issuer: string): Promise<AppRequest> {
    const { url, ...request } = await authorize(query, issuer, true, () => Promise.resolve());
    return { ...request, errorUrl: request.error === null ? null : url };
  }

  async answer(me: Caller, { query, allow }: Consent, issuer: string): Promise<WayBack> {
    await this.throttle.enforce(CONSENTS, me.id);
    const { url, error } = await authorize(query, issuer, allow, (code, clientId) =>
      this.save(me, code, clientId),
    );
    if (url) return { url };
    throw Problem.invalid({ field: 'query', message: `is refused with ${error ?? ''}` });
  }

  private save(
    me: Caller,
    { authorizationCode, redirectUri, scope, codeChallenge = '', expiresAt }: Code,
    clientId: string,
  ): Promise<void> {
    const code = {
      id: uuid(),
      digest: digest(authorizationCode),
      grantedBy: me.tokenId,
      clientId,
      redirectUri,
      scopes: scope as Scope[],
      challenge: codeChallenge,
      expiresAt,
      used: false,
    };
    return this.database.transaction(async (transaction) => {
      await holdAccount(transaction, me);
      await this.codes.add(transaction, code);
    });
  }
}

async function authorize(
  query: string,
  issuer: string,
  allow: boolean,
  save: (code: Code, clientId: string) => Promise<void>,
): Promise<Outcome> {
  const parameters = new URLSearchParams(query);
  const [name, redirectUri] = [
    parameters.get('client_id') ?? '',
    parameters.get('redirect_uri') ?? '',
  ];
  const destination = destinationOf(redirectUri);
  const response = new OAuth2Server.Response();
  // The library's own URL loses an error if the app's address has a query.
  const wayBack = (answer: Record<string, string>): string | null => {
    if (!response.get('location')) return null;

    // RFC 9207: by `iss`, an app that knows several servers can tell which one answered.
    const fields = { ...answer, state: parameters.get('state'), iss: issuer };
    const given = Object.entries(fields).filter((pair): pair is [string, string] =>
      Boolean(pair[1]),
    );
    return `${redirectUri}${redirectUri.includes('?') ? '&' : '?'}${new URLSearchParams(given).toString()}`;
  };
  try {
    if (destination === null)
      throw new OAuth2Server.InvalidRequestError(
        "Invalid request: `redirect_uri` must be https, http on loopback, or an app's own scheme",
      );
    const request = new OAuth2Server.Request({
      method: 'GET',
      headers: {},
      // RFC 7636: a request that names no method means `plain`, which is refused.
      query: { code_challenge_method: 'plain', ...fieldsOf(parameters), allowed: String(allow) },
    });
    const server = oauthServer(
      {
        async saveAuthorizationCode(code, client, user) {
          if (!/^[\w-]{43}$/.test(code.codeChallenge ?? ''))
            throw new OAuth2Server.InvalidRequestError(
              'Invalid parameter: `code_challenge` must be a SHA-256 in base64url',
            );
          await save(code, client.id);
          return { ...code, client, user };
        },
      },
      redirectUri,
    );
    const { scope, authorizationCode: code } = await server.authorize(request, response, {
      authenticateHandler: { handle: () => ({}) },
    });
    return { name, destination, scopes: scope as Scope[], error: null, url: wayBack({ code }) };
  } catch (error) {
    const refusal = refusalIn(error);
    const url = wayBack({ error: refusal.name, error_description: refusal.message });
    return { name, destination, scopes: [], error: `${refusal.name}: ${refusal.message}`, url };
  }
}
