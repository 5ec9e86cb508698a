import type { NestInterceptor } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { map } from 'rxjs';
import { digest } from '../secrets.js';
import { foreignCursor, type Page } from './pages.js';

/** These may differ between two pages of one list. */
const OF_THE_PAGE = ['cursor', 'limit', 'after'];

/** Marks each cursor with the list that gave it, so that another list refuses it and shows no wrong page. */
export const ownCursors: NestInterceptor<Page<unknown>> = {
  intercept(context, next) {
    const request = context
      .switchToHttp()
      .getRequest<FastifyRequest<{ Querystring: Record<string, unknown> }>>();
    const { query, params, routeOptions } = request;
    const filters = Object.entries(query)
      .filter(([name]) => !OF_THE_PAGE.includes(name))
      .sort();
    const mark = `${digest(JSON.stringify([routeOptions.url, params, filters])).slice(0, 8)}.`;
    const { cursor } = query;
    if (typeof cursor === 'string') {
      if (!cursor.trim().startsWith(mark)) throw foreignCursor();
      query['cursor'] = cursor.trim().slice(mark.length);
    }
    return next
      .handle()
      .pipe(map((page) => ({ ...page, nextCursor: page.nextCursor && mark + page.nextCursor })));
  },
};
