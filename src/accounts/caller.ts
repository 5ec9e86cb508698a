import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';

export interface Caller {
  id: string;
  name: string;
  tokenId: string;
}

export type SignedRequest = FastifyRequest & { caller: Caller | null };

/** Whoever sent the request. It is `null` only on an open route. */
export const Me = createParamDecorator(
  (_: unknown, context) => context.switchToHttp().getRequest<SignedRequest>().caller,
);
