import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Scope } from '../platform/http/scopes.js';

export interface Caller {
  id: string;
  name: string;
  isBot: boolean;
  tokenId: string;
  tokenDigest: string;
  scopes: Scope[];
  expiresAt: Date | null;
}

export type SignedRequest = FastifyRequest & { caller: Caller | null };

/** Whoever sent the request. It is `null` only on an open route. */
export const Me = createParamDecorator(
  (_: unknown, context) => context.switchToHttp().getRequest<SignedRequest>().caller,
);
