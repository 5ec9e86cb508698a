import { type ArgumentsHost, Catch, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Problem } from '../../platform/problems/problem.js';

// The URL holds a token, so it must reach no other site and no cache.
const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy':
    "default-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-store',
};

/** `controls` is HTML, and becomes a form that posts to the page's own URL. */
export function sendPage(reply: FastifyReply, text: string, controls?: string): void {
  const escaped = text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  reply.headers(HEADERS).send(`<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>Goat 'n' Goat</title>
<h1>Goat 'n' Goat</h1>
<p>${escaped}</p>
${controls ? `<form method="post">${controls}</form>` : ''}
</html>`);
}

/** A person reads this refusal, not a program. */
@Catch(Problem)
export class ProblemPage implements ExceptionFilter {
  catch(problem: Problem, host: ArgumentsHost): void {
    const { status, detail } = problem.toDocument();
    sendPage(host.switchToHttp().getResponse<FastifyReply>().status(status), detail);
  }
}
