import { reloadIfOutdated } from './build.js';
import { reuseUnansweredKey } from './repeats.js';
import { learnServerTime } from './server-time.js';

/** Sends each of the typed client's requests, and learns what every answer tells about the server. */
export async function transport(request: Request): Promise<Response> {
  const answered = await reuseUnansweredKey(request);
  // eslint-disable-next-line no-restricted-globals -- This is the typed client's own way out.
  const response = await fetch(request);
  if (response.status < 500) answered();
  learnServerTime(response);
  // The answer to a write may hold a secret that is shown only once, so a reload waits for a read.
  if (request.method === 'GET') await reloadIfOutdated(response);
  return response;
}
