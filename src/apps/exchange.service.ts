import { Injectable } from '@nestjs/common';
import OAuth2Server from '@node-oauth/oauth2-server';
import type { FastifyRequest } from 'fastify';
import { DataSource, type EntityManager } from 'typeorm';
import { TokensRepository } from '../accounts/tokens.repository.js';
import { TokensService } from '../accounts/tokens.service.js';
import { Hints, topic } from '../platform/database/hints.js';
import { Scheduler } from '../platform/scheduler.js';
import { digest } from '../platform/secrets.js';
import { Time } from '../platform/time.js';
import { CodesRepository, type HeldCode } from './codes.repository.js';
import { fieldsOf, oauthServer, refusalIn } from './protocol.js';
import { destinationOf } from './redirects.js';

const DAY_MS = 86_400_000;

/** There are no refresh tokens: after this, the player is asked again. */
const TOKEN_DAYS = 365;

/** Apps are given up without a word, so at this many the one unused longest makes room. */
const MOST_APPS = 50;

export interface TokenAnswer {
  status: number;
  body: object;
}

/** The second half of OAuth's flow: an app exchanges its code for a token. */
@Injectable()
export class ExchangeService {
  constructor(
    private readonly database: DataSource,
    private readonly codes: CodesRepository,
    private readonly tokens: TokensService,
    private readonly stored: TokensRepository,
    private readonly hints: Hints,
    private readonly time: Time,
    scheduler: Scheduler,
  ) {
    scheduler.prune('Pruning authorization codes', (now) =>
      codes.removeExpiredBefore(new Date(now.getTime() - DAY_MS)),
    );
  }

  /** A refusal commits too: a code gets one try, and a second use revokes what the first gave. */
  exchange(headers: FastifyRequest['headers'], form: URLSearchParams): Promise<TokenAnswer> {
    return this.database.transaction(async (transaction) => {
      const response = new OAuth2Server.Response();
      try {
        // The library would ask first for a client's secret, which no app has.
        if ((form.get('grant_type') ?? 'authorization_code') !== 'authorization_code')
          throw new OAuth2Server.UnsupportedGrantTypeError(
            'Unsupported grant type: use `authorization_code`',
          );
        const request = new OAuth2Server.Request({
          method: 'POST',
          headers: headers as Record<string, string>,
          query: {},
          body: fieldsOf(form),
        });
        await oauthServer(this.modelIn(transaction)).token(request, response);
        return { status: 200, body: response.body as object };
      } catch (error) {
        const { code, name, message } = refusalIn(error);
        return { status: code, body: { error: name, error_description: message } };
      }
    });
  }

  private modelIn(transaction: EntityManager): Partial<OAuth2Server.AuthorizationCodeModel> {
    return {
      getAuthorizationCode: async (authorizationCode) => {
        const code = await this.codes.hold(transaction, digest(authorizationCode));
        if (code?.used) await this.revokeTokenOf(transaction, code);
        if (!code || code.used) return null;
        await this.codes.markUsed(transaction, code.id);
        const {
          clientId: id,
          redirectUri,
          scopes: scope,
          challenge: codeChallenge,
          expiresAt,
        } = code;
        return {
          authorizationCode,
          client: { id, grants: [] },
          user: code,
          redirectUri,
          scope,
          codeChallenge,
          codeChallengeMethod: 'S256',
          expiresAt,
        };
      },
      revokeAuthorizationCode: () => Promise.resolve(true),
      saveToken: async ({ scope }, client, user) => ({
        ...(await this.mint(transaction, user as HeldCode)),
        scope: scope as string[],
        client,
        user,
      }),
    };
  }

  private async mint(
    transaction: EntityManager,
    { id, granter, clientId, redirectUri, scopes }: HeldCode,
  ): Promise<{ accessToken: string; accessTokenExpiresAt: Date }> {
    const expiresAt = new Date(
      Math.min(
        this.time.now().getTime() + TOKEN_DAYS * DAY_MS,
        granter.expiresAt?.getTime() ?? Infinity,
      ),
    );
    await this.stored.keepLatest(transaction, granter.userId, 'apps', MOST_APPS - 1);
    const { token } = await this.tokens.mint(transaction, granter.userId, {
      id,
      name: clientId,
      app: destinationOf(redirectUri),
      scopes,
      expiresAt,
    });
    await this.codes.tieToItsToken(transaction, id);
    return { accessToken: token, accessTokenExpiresAt: expiresAt };
  }

  private async revokeTokenOf(
    transaction: EntityManager,
    { id, granter: { userId } }: HeldCode,
  ): Promise<void> {
    await this.stored.remove({ id, userId }, transaction);
    this.hints.send([topic.tokensOf(userId)], transaction);
  }
}
