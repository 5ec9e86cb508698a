import type { components } from './schema.generated.js';

type Problem = components['schemas']['Problem'];

/** An answer other than a success. Its `message` is written for the player. */
export class ProblemError extends Error {
  override readonly name = 'ProblemError';
  readonly status: number;
  /** `null` if the answer was no problem document, as a proxy's 502 is not. */
  readonly code: Problem['code'] | null;
  /** The faulty fields of an `invalid-request`. */
  readonly errors: NonNullable<Problem['errors']>;
  /** What `Retry-After` asks for, or 0. */
  readonly retryAfterMs: number;

  constructor({ status, headers }: Response, body: unknown) {
    const problem = isProblem(body) ? body : null;
    super(problem?.detail ?? `The server answered ${status}.`);
    this.status = status;
    this.code = problem?.code ?? null;
    this.errors = problem?.errors ?? [];
    this.retryAfterMs = delayOf(headers.get('Retry-After') ?? '0');
  }
}

function isProblem(body: unknown): body is Problem {
  return typeof body === 'object' && body !== null && 'code' in body && 'detail' in body;
}

/** Our server sends seconds, but a proxy may send a date. */
function delayOf(retryAfter: string): number {
  if (/^\d+$/.test(retryAfter)) return Number(retryAfter) * 1000;
  return Math.max(0, Date.parse(retryAfter) - Date.now() || 0);
}
