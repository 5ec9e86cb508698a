import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { PACKAGE_ROOT } from '../package.js';
import { PAGE_BUILD, PAGES } from './paths.js';

const BUILT = join(PACKAGE_ROOT, 'dist/web');

const HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    ...['script', 'style', 'img', 'connect', 'manifest', 'worker'].map((of) => `${of}-src 'self'`),
    "base-uri 'self'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'referrer-policy': 'no-referrer',
};

/** Serves the web client. Every page is the same document, which holds nothing about any user. */
export async function servePages(fastify: FastifyInstance): Promise<void> {
  const document = await readFile(join(BUILT, 'index.html'), 'utf8');
  const build = /assets\/(index-[\w-]+\.js)/.exec(document)?.[1];
  fastify.addHook('onRequest', (_, reply, done) => {
    reply.header(PAGE_BUILD, build);
    done();
  });
  await fastify.register(serveFiles, { document });
}

async function serveFiles(
  fastify: FastifyInstance,
  { document }: { document: string },
): Promise<void> {
  fastify.addHook('onRequest', (_, reply, done) => {
    reply.headers(HEADERS);
    done();
  });
  await fastify.register(fastifyStatic, {
    root: BUILT,
    wildcard: false,
    index: false,
    globIgnore: ['index.html', '**/*.{br,gz}'],
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      // These have their content's hash in their names.
      if (path.startsWith(join(BUILT, 'assets')))
        reply.header('cache-control', 'public, max-age=31536000, immutable');
    },
  });

  for (const path of Object.values(PAGES)) {
    // Relative, so that a proxy may serve it all under any path.
    const root = '../'.repeat(path.split('/').length - 2) || './';
    const page = document.replace('<base href="/"', `<base href="${root}"`);
    fastify.get(path, (_, reply) => reply.type('text/html; charset=utf-8').send(page));
  }
}
