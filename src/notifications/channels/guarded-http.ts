import * as http from 'node:http';
import * as https from 'node:https';
import { isIP } from 'node:net';
import { Injectable } from '@nestjs/common';
import { globalHttpsAgent as filteringAgent } from 'request-filtering-agent';
import { DAY } from '../../games/index.js';
import { Problem } from '../../platform/problems/problem.js';
import { Settings } from '../../platform/settings.js';
import { Time } from '../../platform/time.js';
import { type Outcome, unanswered } from '../delivery/outcome.js';

export const LONGEST_URL = 2000;
/** The most seconds that a `Retry-After` is granted. */
export const LONGEST_WAIT = DAY;

export interface Post {
  url: URL;
  headers: http.OutgoingHttpHeaders;
  body: string | Buffer;
  /** The statuses by which this kind of receiver says that it wants nothing more. */
  goneOn: number[];
}

/** The only way to a URL that a user chose. It keeps them out of the host's own network. */
@Injectable()
export class GuardedHttp {
  constructor(
    private readonly settings: Settings,
    private readonly time: Time,
  ) {}

  /** Refuses early what could never be called. Where a name leads is judged at each connection. */
  usable(field: string, text: string): string {
    const refuse = (message: string): Problem => Problem.invalid({ field, message });
    const url = /^https?:\/\/\S+$/i.test(text) && URL.canParse(text) ? new URL(text) : null;
    if (!url) throw refuse('must be a URL that starts with https://');
    if (url.href.length > LONGEST_URL)
      throw refuse(`must be at most ${LONGEST_URL} bytes, encoded`);
    if (!this.isAllowed(url) && (url.protocol !== 'https:' || isIP(hostOf(url)))) {
      throw refuse("must use https and a host's name, unless this server's host has allowed it");
    }
    return url.href;
  }

  /** Node's client follows no redirect, and the agent checks the addresses that it connects to. */
  post({ url, headers, body, goneOn }: Post, signal: AbortSignal): Promise<Outcome> {
    const allowed = this.isAllowed(url);
    const refused: Outcome = { result: 'failed', answer: 'address refused' };
    // The host may have taken it off the list since it was added.
    if (!allowed && url.protocol !== 'https:') return Promise.resolve(refused);
    const options = { method: 'POST', headers, signal, agent: allowed ? false : filteringAgent };
    return new Promise((resolve) => {
      (url.protocol === 'https:' ? https : http)
        .request(url, options, (response) => {
          resolve(this.outcomeOf(response, goneOn));
          // Unread, so that its size costs nothing and it cannot be shown to the user.
          response.destroy();
        })
        .on('error', (error) =>
          resolve(error.message.includes('is not allowed') ? refused : unanswered(error, signal)),
        )
        // An answer of 101 ends a request with neither a response nor an error.
        .on('close', () => resolve(unanswered({}, signal)))
        .end(body);
    });
  }

  private isAllowed(url: URL): boolean {
    return this.settings.noticeAllowHosts.includes(hostOf(url));
  }

  private outcomeOf({ statusCode = 0, headers }: http.IncomingMessage, goneOn: number[]): Outcome {
    const answer = `HTTP ${statusCode}`;
    if (statusCode >= 200 && statusCode < 300) return { result: 'sent', answer };
    if (goneOn.includes(statusCode)) return { result: 'gone', answer };
    // Seconds, or a date.
    const asked = headers['retry-after'] ?? '';
    const seconds = Number(asked) || (Date.parse(asked) - this.time.now().getTime()) / 1000;
    return {
      result: 'failed',
      answer,
      waitSeconds: seconds > 0 ? Math.min(seconds, LONGEST_WAIT) : 0,
    };
  }
}

function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[(.*)\]$/, '$1');
}
