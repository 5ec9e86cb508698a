import type { Type } from '@nestjs/common';
import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { isUUID } from 'class-validator';
import { Problem } from '../problems/problem.js';
import { Id, Text, WholeNumber } from './fields.js';

export class ById {
  @Id()
  id!: string;
}

export class PageQuery {
  @Text({ max: 200, optional: true, description: 'The `nextCursor` of the page before.' })
  cursor?: string;

  @WholeNumber({ min: 1, max: 200, inUrl: true, optional: true, description: 'Items a page.' })
  limit?: number;
}

export const PAGE_SIZE = 50;
/** For lists that are short by the rules of the game, and come whole unless a limit is asked for. */
export const WHOLE_LIST = 200;

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

const PAGE_SHAPES = new WeakSet<Type>();

export function isPage(shape: Type): boolean {
  return PAGE_SHAPES.has(shape);
}

/** The documented shape of a page. `items` may refer to a union. */
export function PageOf(name: string, items: Type | { $ref: string }): Type {
  @ApiSchema({ name: `${name}Page` })
  class DocumentedPage {
    @ApiProperty(typeof items === 'function' ? { type: [items] } : { type: 'array', items })
    items!: unknown[];

    @ApiProperty({ type: String, nullable: true, description: '`null` on the last page.' })
    nextCursor!: string | null;
  }
  PAGE_SHAPES.add(DocumentedPage);
  return DocumentedPage;
}

/** `rows` holds one more than `limit` where there is a next page. */
export function pageOf<Row>(
  rows: Row[],
  limit: number,
  keyOf: (last: Row) => string | number,
): Page<Row> {
  const items = rows.slice(0, limit);
  const last = rows.length > limit ? items.at(-1) : undefined;
  return { items, nextCursor: last ? Buffer.from(`${keyOf(last)}`).toString('base64url') : null };
}

/** The key that `pageOf` put in the cursor. */
export function keyIn({ cursor }: PageQuery, isKey: (key: string) => boolean): string | null {
  if (cursor === undefined) return null;
  const key = Buffer.from(cursor, 'base64url').toString();
  if (isKey(key)) return key;
  throw foreignCursor();
}

export function foreignCursor(): Problem {
  return Problem.invalid({ field: 'cursor', message: 'is not a nextCursor of this list' });
}

export function idIn(query: PageQuery): string | null {
  return keyIn(query, isUUID);
}

/** Pages a list that is already in memory, from `start` on. */
export function slicePage<Item>(all: readonly Item[], query: PageQuery, start = 0): Page<Item> {
  const from = Number(keyIn(query, (key) => /^\d{1,9}$/.test(key)) ?? start);
  const limit = query.limit ?? WHOLE_LIST;
  return pageOf(all.slice(from), limit, () => from + limit);
}
