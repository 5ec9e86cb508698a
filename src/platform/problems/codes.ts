/** Every `code` that an error can carry, with its status. Clients rely on both. */
export const PROBLEM_STATUS = {
  'invalid-request': 400,

  unauthenticated: 401,

  'missing-scope': 403,
  'not-a-player': 403,
  'not-the-creator': 403,
  'not-an-opponent': 403,
  'not-the-organiser': 403,
  'not-an-entrant': 403,
  'not-admitted': 403,
  'wrong-password': 403,
  'sign-up-closed': 403,
  suspended: 403,

  'not-found': 404,
  'request-timeout': 408,

  'quota-reached': 409,
  'name-taken': 409,
  'game-full': 409,
  'game-not-started': 409,
  'game-not-over': 409,
  'game-over': 409,
  'not-your-turn': 409,
  'stale-turn': 409,
  'game-started': 409,
  'game-aborted': 409,
  'too-few-players': 409,
  'table-is-rated': 409,
  'no-invite-code': 409,
  'already-left': 409,
  'not-removable': 409,
  'no-clock-running': 409,
  'vacation-used-up': 409,
  'notes-changed': 409,
  'mail-off': 409,
  'tournament-full': 409,
  'tournament-started': 409,
  'tournament-not-started': 409,
  'tournament-over': 409,
  'too-many-rounds': 409,
  'wrong-round': 409,

  'dead-link': 410,

  'body-too-large': 413,
  'unsupported-media-type': 415,

  'idempotency-key-reused': 422,
  'invalid-record': 422,
  'later-record-format': 422,
  'no-cards-played': 422,
  'mixed-numbers': 422,
  'card-not-in-hand': 422,
  'mountain-not-open': 422,
  'flock-too-small': 422,
  'wrong-take-count': 422,
  'card-not-in-row': 422,
  'wrong-discard-count': 422,
  'discard-not-in-hand': 422,

  'too-many-requests': 429,
  'headers-too-large': 431,

  'internal-error': 500,
  unavailable: 503,
  'newer-format': 503,
} as const;

export type ProblemCode = keyof typeof PROBLEM_STATUS;
