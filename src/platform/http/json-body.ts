import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyRequest } from 'fastify';
import { Problem } from '../problems/problem.js';

export const BODY_LIMIT = 64 * 1024;
const DEPTH_LIMIT = 8;

// Drops a byte-order mark, and refuses bytes that are not UTF-8 instead of replacing them.
const utf8 = new TextDecoder('utf-8', { fatal: true });

export function notJson(): Problem {
  return new Problem(
    'unsupported-media-type',
    `Send the body as JSON. With curl, add -H 'Content-Type: application/json'.`,
  );
}

/** For a route that mail programs post a form to, and whose URL says all. */
export function IgnoresBody(): MethodDecorator {
  return RouteConfig({ ignoresBody: true });
}

/** For OAuth's routes, which get their body as `URLSearchParams`. */
export function TakesForm(): MethodDecorator {
  return RouteConfig({ takesForm: true });
}

/** An empty body is no body, whatever its type says. */
export function readBody(request: FastifyRequest, bytes: Buffer): unknown {
  if (bytes.length === 0 || 'ignoresBody' in request.routeOptions.config) return undefined;
  if ('takesForm' in request.routeOptions.config) return new URLSearchParams(bytes.toString());
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) throw notJson();
  return readJsonObject(bytes, 'body');
}

export function readJsonObject(bytes: Buffer, field: string): object {
  const body = parse(bytes, field);
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw Problem.invalid({ field, message: 'must be a JSON object' });
  }
  checkShape(body, 1);
  return body;
}

function parse(bytes: Buffer, field: string): unknown {
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    const message = `is not JSON in UTF-8: ${(error as Error).message}`;
    throw Problem.invalid({ field, message });
  }
}

/** Validation recurses without bound, and passes over the names that objects inherit. */
function checkShape(value: unknown, depth: number): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > DEPTH_LIMIT) {
    throw Problem.invalid({ field: 'body', message: `is nested over ${DEPTH_LIMIT} levels deep` });
  }
  for (const [field, inner] of Object.entries(value)) {
    if (field in Object.prototype || field === 'prototype') {
      throw Problem.invalid({ field, message: 'is not a known field' });
    }
    checkShape(inner, depth + 1);
  }
}
