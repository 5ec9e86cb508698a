import etag from '@fastify/etag';
import { hash } from 'node:crypto';
import type { FastifyInstance } from 'fastify';

/** Gives each answer an `ETag`, and answers 304 to a read that names it. */
export async function answerConditionally(fastify: FastifyInstance): Promise<void> {
  // The plugin's own 304 knows no list and no `*`, and would also replace an error or a write's answer.
  await fastify.register(etag, {
    hashFn: (body) => hash('sha1', body, 'base64'),
    replyWith304: false,
  });
  fastify.addHook('onSend', ({ method, headers }, reply, payload, done) => {
    const known = headers['if-none-match']?.split(',').map((tag) => tag.trim().replace(/^W\//, ''));
    const isRead =
      (method === 'GET' || method === 'HEAD') &&
      reply.statusCode === 200 &&
      typeof payload === 'string';
    const isKnown = isRead && known?.some((tag) => tag === '*' || tag === reply.getHeader('etag'));
    if (isKnown) reply.status(304);
    done(null, isKnown ? '' : payload);
  });
}
