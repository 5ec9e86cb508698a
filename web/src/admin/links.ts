import { PAGES } from '../../../src/platform/web/paths.js';
import { wholeUrl } from '../shell/site.js';

export function personPath({ id }: { id: string }): string {
  return `${PAGES.admin}/people?user=${id}`;
}

/** The server gives only a path where it does not know its own address. */
export function wholeLink(url: string): string {
  return url.startsWith('/') ? wholeUrl(url) : url;
}
