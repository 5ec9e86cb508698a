import type { Socket } from 'node:net';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { databaseIsAway } from '../database/failures.js';
import { BODY_LIMIT, notJson } from '../http/json-body.js';
import { aboutRequest } from '../http/request-log.js';
import { Log } from '../log.js';
import { Problem, PROBLEM_MEDIA_TYPE } from './problem.js';

/** In an outage every request fails alike, and a line for each would fill the disk. */
const OUTAGE_LOG_MS = 10_000;

export const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;

/** Turns whatever was thrown, by us or by the framework, into a problem document. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  private toldOfOutageAt = -Infinity;

  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    sendProblem(reply, this.explain(error, reply));
  }

  private explain(error: unknown, reply: FastifyReply): Problem {
    const { request } = reply;
    if (error instanceof Problem) return error;
    if (request.is404) return noSuchRoute(reply);
    if (error instanceof HttpException && error.getStatus() < 500) return fromFramework(error);
    if (!databaseIsAway(error)) {
      this.log.error('A request failed.', error, aboutRequest(request));
      return new Problem(
        'internal-error',
        `The server failed. Its log has the cause, under ${request.id}.`,
      );
    }
    if (performance.now() - this.toldOfOutageAt > OUTAGE_LOG_MS) {
      this.toldOfOutageAt = performance.now();
      this.log.error('Requests fail for want of the database.', error, aboutRequest(request));
    }
    return databaseAway();
  }
}

export function databaseAway(): Problem {
  return new Problem('unavailable', 'The database is away. Try again shortly.', { retryAfter: 2 });
}

function noSuchRoute(reply: FastifyReply): Problem {
  const url = reply.request.url.replace(/\?.*/, '');
  const allowed = METHODS.filter(
    (method) => (reply.server.findRoute({ method, url }) as object | null) !== null,
  ).join(', ');
  if (!allowed) return unknownRoute();
  reply.header('allow', allowed.replace('GET', 'GET, HEAD'));
  return new Problem('method-not-allowed', `This route takes only ${allowed}.`);
}

function unknownRoute(): Problem {
  return new Problem('not-found', 'There is no such route. /docs lists them all.');
}

function fromFramework(error: HttpException): Problem {
  switch (error.getStatus()) {
    case 403:
    case 404:
      return unknownRoute();
    case 413:
      return new Problem('body-too-large', `The body is over ${BODY_LIMIT} bytes.`);
    case 415:
      return notJson();
    default:
      return Problem.invalid({ field: 'request', message: `is malformed: ${error.message}` });
  }
}

export function sendProblem(reply: FastifyReply, problem: Problem): void {
  const document = problem.toDocument();
  if (document.status === 401) reply.header('www-authenticate', 'Bearer');
  if (problem.extras.retryAfter) reply.header('retry-after', problem.extras.retryAfter);
  reply.status(document.status).type(PROBLEM_MEDIA_TYPE).send(document);
}

/** Answers bytes that never became a request, so there is no reply to send through. */
export function refuseConnection(error: NodeJS.ErrnoException, socket: Socket): void {
  if (socket.writable) {
    const document = fromParser(error.code).toDocument();
    const head = `HTTP/1.1 ${document.status} ${document.title}\r\nContent-Type: ${PROBLEM_MEDIA_TYPE}`;
    socket.write(`${head}\r\nConnection: close\r\n\r\n${JSON.stringify(document)}`);
  }
  socket.destroy();
}

function fromParser(code: string | undefined): Problem {
  switch (code) {
    case 'HPE_HEADER_OVERFLOW':
      return new Problem('headers-too-large', 'The URL and headers are over 16 KiB.');
    case 'ERR_HTTP_REQUEST_TIMEOUT':
      return new Problem('request-timeout', 'The request took too long to arrive.');
    default:
      return Problem.invalid({
        field: 'request',
        message: 'is not valid HTTP; is its URL percent-encoded?',
      });
  }
}
