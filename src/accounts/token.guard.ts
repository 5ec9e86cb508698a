import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ROUTE, type RouteOptions } from '../platform/http/route.js';
import { Problem } from '../platform/problems/problem.js';
import type { Caller, SignedRequest } from './caller.js';
import { Tokens } from './tokens.js';

/** Guards every route. A bad token is refused on open routes too, so that it never goes unnoticed. */
@Injectable()
export class TokenGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly tokens: Tokens,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<SignedRequest>();
    const route = this.reflector.get<RouteOptions | undefined>(ROUTE, context.getHandler());
    const { authorization } = request.headers;
    if (authorization === undefined && !route?.open) {
      throw new Problem('unauthenticated', 'Sign in, and send "Authorization: Bearer <token>".');
    }
    request.caller = authorization === undefined ? null : await this.identify(authorization);
    return true;
  }

  private async identify(authorization: string): Promise<Caller> {
    const token = /^bearer\s+(\S+)$/i.exec(authorization)?.[1];
    const caller = token && (await this.tokens.ownerOf(token));
    if (caller) return caller;
    throw new Problem('unauthenticated', 'That is not a valid bearer token. Sign in again.');
  }
}
