import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Problem } from '../problems/problem.js';
import { digest } from '../secrets.js';

export const KEY_PATTERN = /^[ -~]{1,255}$/;

/** A request that came with an `Idempotency-Key`, or `null`. */
export type Attempt = { key: string; fingerprint: string } | null;

export const ThisAttempt = createParamDecorator((_: unknown, context): Attempt => {
  const { headers, url, body } = context.switchToHttp().getRequest<FastifyRequest>();
  const key = headers['idempotency-key'];
  if (key === undefined) return null;
  if (typeof key !== 'string' || !KEY_PATTERN.test(key)) {
    const message = 'must be 1 to 255 printable ASCII characters';
    throw Problem.invalid({ field: 'Idempotency-Key', message });
  }
  return { key, fingerprint: digest(JSON.stringify([url, body], inKeyOrder)) };
});

function inKeyOrder(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
