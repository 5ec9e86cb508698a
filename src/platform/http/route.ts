import {
  applyDecorators,
  HttpCode,
  SetMetadata,
  type Type,
  UseGuards,
  UseInterceptors,
} from '@nestjs/common';
import {
  ApiBody,
  ApiExtension,
  ApiHeader,
  ApiOperation,
  ApiResponse,
  type ApiResponseOptions,
  getSchemaPath,
} from '@nestjs/swagger';
import { KEY_PATTERN } from '../idempotency/attempt.js';
import type { ProblemCode } from '../problems/codes.js';
import type { Weight } from '../throttle/admission.js';
import { ownCursors } from './cursors.js';
import { isPage } from './pages.js';
import { APP_SCOPES, type Scope } from './scopes.js';
import { noBody } from './validation.js';

export const JSON_LINES = 'application/x-ndjson';
export const ROUTE = Symbol('route');
/** Where an operation in the document lists the codes of its errors. */
export const PROBLEM_CODES = 'x-problem-codes';

export interface RouteOptions {
  description?: string;
  /** Serves callers without a token too. A route that is not marked needs one. */
  open?: boolean;
  /** Takes no notice of `Authorization`, in which OAuth's clients may send their own name. */
  anonymous?: boolean;
  /** The scopes that a token must have. Unmarked, a route needs `account`, the most guarded. */
  needs?: readonly Scope[];

  /** Takes an `Idempotency-Key`, which its handler passes to `IdempotencyService.once`. */
  idempotent?: boolean;
  /** Answers with server-sent events of this shape, and takes a ticket in place of a token. */
  stream?: { $ref: string };
  /** Answers with a file that is written as it is read, and so has no `ETag`. */
  download?: boolean;
  /** Reads many games, or hashes a password. It counts for more, and a caller gets one at a time. */
  heavy?: boolean;
  /** Free of the rate limit, which must not make a healthy server look dead. */
  unmetered?: boolean;
  body?: Type;
  bodyIsOptional?: boolean;
  /** Without an answer the status is 204. */
  answer?: Type;
  /** The answer comes any number of times, one to a line. */
  lines?: boolean;
  /** Answers with a file of this media type, and not with JSON. */
  file?: string;
  status?: 200 | 201;
  problems?: readonly ProblemCode[];
}

export function scopesFor({ needs = ['account'] }: RouteOptions): readonly Scope[] {
  return needs;
}

export function weightOf({ stream, download, heavy }: RouteOptions): Weight | 'stream' {
  if (stream) return 'stream';
  return download ? 'download' : heavy ? 'heavy' : 'light';
}

/** Says who may call a route and what it answers: once, for the guard and the document alike. */
export function Route(summary: string, options: RouteOptions): MethodDecorator {
  const { description, open, body, bodyIsOptional, answer, stream, idempotent } = options;
  const status = options.status ?? ((answer ?? stream ?? options.file) ? 200 : 204);
  const bearer = [...scopesFor(options)];
  const security: Record<string, string[]>[] = [
    { bearer },
    ...(bearer.every((scope) => APP_SCOPES.includes(scope)) ? [{ oauth: bearer }] : []),
    ...(stream ? [{ ticket: bearer }] : []),
    ...(open ? [{}] : []),
  ];
  return applyDecorators(
    SetMetadata(ROUTE, options),
    HttpCode(status),
    body ? ApiBody({ type: body, required: !bodyIsOptional }) : UseGuards(noBody),
    ApiOperation({ summary, description, security }),
    ApiResponse({ status, ...successOf(options) }),
    ...(idempotent ? [IDEMPOTENCY_KEY] : []),
    ...(answer && isPage(answer) ? [UseInterceptors(ownCursors)] : []),
    ...(options.heavy || options.download ? [ApiExtension('x-heavy', true)] : []),
    ApiExtension(PROBLEM_CODES, problemsOf(options)),
  );
}

function successOf({ stream, answer, lines, file, download }: RouteOptions): ApiResponseOptions {
  if (stream) {
    const description =
      'Server-sent events. The schema is that of each `data`. Every five seconds comes a heartbeat, the empty comment `:`; after 15 seconds of silence, reconnect.';
    return { description, content: { 'text/event-stream': { schema: stream } } };
  }
  const done = { description: 'Done.', headers: (download ?? file) ? ATTACHMENT : undefined };
  if (file) return { ...done, content: { [file]: { schema: { type: 'string' } } } };
  if (answer && lines)
    return { ...done, content: { [JSON_LINES]: { schema: { $ref: getSchemaPath(answer) } } } };
  return { ...done, type: answer };
}

const ATTACHMENT = {
  'Content-Disposition': { description: 'Names the file.', schema: { type: 'string' } },
} as const;

const IDEMPOTENCY_KEY = ApiHeader({
  name: 'Idempotency-Key',
  required: false,
  description: 'Any unique text. For 24 hours, the same request with it is not carried out again.',
  schema: { type: 'string', pattern: KEY_PATTERN.source },
});

function problemsOf(options: RouteOptions): ProblemCode[] {
  const codes = new Set<ProblemCode>([
    'invalid-request',
    'unauthenticated',
    'unavailable',
    'newer-format',
    ...(options.problems ?? []),
  ]);
  if (scopesFor(options).length > 0) codes.add('missing-scope');
  if (scopesFor(options).includes('host')) codes.add('not-a-host');
  if (!options.unmetered) codes.add('too-many-requests');
  if (options.idempotent) codes.add('idempotency-key-reused');
  return [...codes];
}
