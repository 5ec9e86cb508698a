import type { DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { Log } from '../log.js';
import { Metrics } from '../metrics.js';
import {
  METHODS,
  ProblemFilter,
  refuseConnection,
  sendProblem,
} from '../problems/problem.filter.js';
import { Problem } from '../problems/problem.js';
import type { Settings } from '../settings.js';
import { Admission, RATE_HEADERS } from '../throttle/admission.js';
import { answerConditionally } from './conditional.js';
import { BODY_LIMIT, readBody } from './json-body.js';
import { logRequests, REQUEST_ID, requestIds } from './request-log.js';
import { validationPipe } from './validation.js';

const ARRIVAL_MS = 30_000;

/** A Nest application with the conventions that every route shares. */
export async function createHttpApp(
  root: DynamicModule,
  settings: Settings,
): Promise<NestFastifyApplication> {
  const adapter = new FastifyAdapter({
    bodyLimit: BODY_LIMIT,
    trustProxy: settings.trustProxy ?? false,
    requestTimeout: ARRIVAL_MS,
    // Node gives a body the longer of the two limits, and its default for headers is a minute.
    http: { headersTimeout: ARRIVAL_MS, connectionsCheckingInterval: 1000 },
    // Cuts off whoever neither sends nor reads. A stream's heartbeat keeps it well within this.
    connectionTimeout: 60_000,
    genReqId: requestIds(),
    // A request that arrives on an open connection during a shutdown is served like any other.
    return503OnClosing: false,
    clientErrorHandler: refuseConnection,
    frameworkErrors: (_: FastifyError, __: FastifyRequest, reply: FastifyReply) =>
      sendProblem(reply, Problem.invalid({ field: 'url', message: 'is malformed or too long' })),
  });
  const app = await NestFactory.create<NestFastifyApplication>(root, adapter, {
    bodyParser: false,
    logger: false,
    abortOnError: false,
  });

  const fastify = adapter.getInstance();
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser(
    '*',
    { parseAs: 'buffer' },
    (request: FastifyRequest, bytes: Buffer) =>
      Promise.resolve().then(() => readBody(request, bytes)),
  );
  fastify.addHook('onRequest', (request, reply, done) => {
    // What a game looks like depends on who asks.
    reply.headers({ 'cache-control': 'private, no-cache', vary: 'Authorization' });
    reply.header('x-content-type-options', 'nosniff').header(REQUEST_ID, request.id);
    done();
  });
  await answerConditionally(fastify);
  app.get(Admission).install(fastify);
  if (app.get(Log).showsDebug) logRequests(fastify, app.get(Log));
  if (settings.metricsPort !== null) app.get(Metrics).timeRequests(fastify);

  // Any origin is safe, since there are no cookies for another site's page to ride on.
  app.enableCors({
    origin: '*',
    methods: [...METHODS],
    exposedHeaders: ['ETag', 'Retry-After', 'X-Request-Id', ...Object.keys(RATE_HEADERS)],
    maxAge: 86_400,
    // Or the plugin refuses any other OPTIONS request itself, in plain text.
    strictPreflight: false,
  });
  app.useGlobalPipes(validationPipe());
  app.useGlobalFilters(new ProblemFilter(app.get(Log)));
  return app;
}
