import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ROUTE, type RouteOptions, scopesFor, weightOf } from '../platform/http/route.js';
import { Problem } from '../platform/problems/problem.js';
import { digest } from '../platform/secrets.js';
import { Admission } from '../platform/throttle/admission.js';
import type { Caller, SignedRequest } from './caller.js';
import { StreamTicketsService } from './stream-tickets.service.js';
import { TokensRepository } from './tokens.repository.js';

/** Guards every route. A bad token is refused on open routes too, so that it never goes unnoticed. */
@Injectable()
export class TokenGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly tokens: TokensRepository,
    private readonly tickets: StreamTicketsService,
    private readonly admission: Admission,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<SignedRequest>();
    const route = this.reflector.get<RouteOptions | undefined>(ROUTE, context.getHandler()) ?? {};
    const caller = route.anonymous ? null : await this.identify(request, route);
    request.caller = caller ?? null;
    if (!route.unmetered)
      await this.admission.admit(context.switchToHttp().getResponse(), caller?.id, weightOf(route));

    if (caller === undefined) {
      throw new Problem('unauthenticated', 'That token or ticket is wrong, expired or revoked.');
    }
    if (caller === null && !route.open) {
      throw new Problem('unauthenticated', 'Sign in, and send "Authorization: Bearer <token>".');
    }
    if (scopesFor(route).includes('host') && !caller?.isHost) {
      throw new Problem('not-a-host', "Only this site's hosts may do that.");
    }
    const missing = caller && scopesFor(route).find((scope) => !caller.scopes.includes(scope));
    if (missing)
      throw new Problem('missing-scope', `This needs a token with the ${missing} scope.`);
    return true;
  }

  /** `null` if the request shows nothing, and `undefined` if what it shows is no good. */
  private async identify(
    { headers, query }: SignedRequest,
    route: RouteOptions,
  ): Promise<Caller | null | undefined> {
    if (headers.authorization !== undefined) {
      const token = /^bearer\s+(\S+)$/i.exec(headers.authorization)?.[1];
      return token ? this.tokens.ownerOf(digest(token)) : undefined;
    }
    const { ticket } = query as { ticket?: unknown };
    return route.stream && typeof ticket === 'string' ? this.tickets.ownerOf(ticket) : null;
  }
}
