import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Scope } from '../platform/http/scopes.js';
import { Problem } from '../platform/problems/problem.js';

export interface Caller {
  id: string;
  name: string;
  isBot: boolean;
  isHost: boolean;
  muted: boolean;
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

/** For chat, a new name, and anything else that others would read. */
export function requireUnmuted({ muted }: Caller): void {
  if (muted)
    throw new Problem(
      'muted',
      'A host has muted you, so you cannot write anything that others would read.',
    );
}
