import { getSchemaPath, type ReferenceObject, type ResponseObject } from '@nestjs/swagger';
import * as refuse from '../engine/refusal.js';
import { BODY_LIMIT, notJson } from '../platform/http/json-body.js';
import { PROBLEM_STATUS, type ProblemCode } from '../platform/problems/codes.js';
import { Problem, PROBLEM_MEDIA_TYPE, ProblemDocument } from '../platform/problems/problem.js';
import { tooMany } from '../platform/throttle/throttle.js';
import type { Components } from './components.js';

/** One `detail` for each code. The compiler asks for a line here when a code is added. */
const DETAILS: Record<Exclude<ProblemCode, 'invalid-request'>, string> = {
  unauthenticated: 'That token or ticket is wrong, expired or revoked.',
  'table-is-rated': "The server's bots do not play rated games.",
  'invalid-record': 'the deck has 11 R1; it should have 10.',
  'later-record-format': 'The record is in a later format, goat-n-goat/3.',
  'missing-scope': 'This needs a token with the play scope.',
  'not-a-player': 'You are not seated at this game.',
  'not-the-creator': "Only the table's creator may do that.",
  'not-an-opponent': 'Only an opponent can give you more time.',
  'not-admitted': "This table's creator has closed it to you.",
  'wrong-password': 'That is not your password.',
  'sign-up-closed': 'Sign-up is closed. Ask the host for an account.',
  suspended: 'The host has suspended this account.',
  muted: 'A host has muted you, so you cannot write anything that others would read.',
  'not-a-host': "Only this site's hosts may do that.",
  'last-host': 'This is the last host. Make someone else a host first.',
  'no-password-link': 'ada has a confirmed mail address, and can reset the password with that.',
  'not-found': 'Nothing has that id.',
  'method-not-allowed': 'This route takes only GET, POST.',
  'request-timeout': 'The request took too long to arrive.',
  'quota-reached': 'You may have 100 open tables at once. Give one up first.',
  'name-taken': 'The name ada is taken. Choose another.',
  'game-full': 'Every seat is taken.',
  'game-not-started': 'The cards are dealt when the table is full: 1 of 2 seats are taken.',
  'game-not-over': 'A record shows every card, so it waits for the end.',
  'game-over': refuse.gameOver().detail,
  'not-your-turn': refuse.notYourTurn(1).detail,
  'stale-turn': 'Turn 12 has been played. Read the game again.',
  'game-started': 'The cards have been dealt; the seats are fixed.',
  'game-aborted': 'An aborted game has no result and no record.',
  'too-few-players': 'A game takes two. Wait for a player, or seat a bot.',
  'no-invite-code': 'Anyone may join this table.',
  'already-left': refuse.alreadyLeft().detail,
  'not-removable': 'To go yourself, leave or cancel the table.',
  'no-clock-running': 'This turn has no deadline.',
  'vacation-used-up': 'You have 2 whole days of vacation left this year.',
  'notes-changed': 'These notes were changed elsewhere. Read them again.',
  'not-the-organiser': "Only the tournament's organiser may do that.",
  'not-an-entrant': 'You have not entered this tournament.',
  'tournament-full': 'A tournament takes 1000 entrants at most.',
  'tournament-started': 'The tournament has started.',
  'tournament-not-started': 'The tournament has not started.',
  'tournament-over': 'The tournament is over.',
  'too-many-rounds': 'With 3 entrants there can be at most 6 rounds. Lower the number first.',
  'wrong-round': 'The next round to pair is round 2.',
  'mail-off': 'This server sends no mail. Ask its host.',
  'dead-link': 'This link was used, or is out of date. Ask for a new one.',
  'body-too-large': `The body is over ${BODY_LIMIT} bytes.`,
  'unsupported-media-type': notJson().message,
  'idempotency-key-reused': 'That Idempotency-Key was used for another request. Send a new one.',
  'no-cards-played': refuse.noCardsPlayed().detail,
  'mixed-numbers': refuse.mixedNumbers('B2', 'G3').detail,
  'card-not-in-hand': refuse.cardNotInHand('B2', ['B2', 'B2'], ['B2']).detail,
  'mountain-not-open': refuse.mountainNotOpen({ color: 'red', value: 3 }, [5, 7, 8, 9]).detail,
  'flock-too-small': refuse.flockTooSmall({ color: 'blue', value: 3 }, 4, 3).detail,
  'wrong-take-count': refuse.wrongTakeCount(2, 2, 1).detail,
  'card-not-in-row': refuse.cardNotInRow('R5', ['R5'], []).detail,
  'wrong-discard-count': refuse.wrongDiscardCount(10, 2, 0).detail,
  'discard-not-in-hand': refuse.discardNotInHand('G4', ['G4'], []).detail,
  'too-many-requests': tooMany('requests', 12).message,
  'headers-too-large': 'The URL and headers are over 16 KiB.',
  'internal-error': 'The server failed. Its log has the cause.',
  unavailable: 'The database is away. Try again shortly.',
  'newer-format': 'A newer release stored this game. Ask for an upgrade.',
};

const RETRY_AFTER = {
  'Retry-After': {
    description: 'Seconds to wait. Absent where waiting will not help.',
    schema: { type: 'integer', minimum: 1 },
  },
} as const;

const HEADERS: Record<number, ResponseObject['headers']> = {
  401: { 'WWW-Authenticate': { schema: { type: 'string', examples: ['Bearer'] } } },
  429: RETRY_AFTER,
  503: RETRY_AFTER,
};

/** One answer for each status, with an example of each of its codes. */
export function problemResponses(
  codes: ProblemCode[],
  components: Components,
): Record<string, ResponseObject | ReferenceObject> {
  const statuses = new Set(codes.map((code) => PROBLEM_STATUS[code]));
  return Object.fromEntries(
    [...statuses].map((status) => {
      const listed = codes.filter((code) => PROBLEM_STATUS[code] === status);
      const examples = Object.fromEntries(
        listed.map((code) => [code, components.add('examples', code, { value: exampleOf(code) })]),
      );
      const response: ResponseObject = {
        description: listed.map((code) => `\`${code}\``).join(', '),
        headers: HEADERS[status],
        content: {
          [PROBLEM_MEDIA_TYPE]: { schema: { $ref: getSchemaPath(ProblemDocument) }, examples },
        },
      };
      // Short lists recur on most routes; long ones are a route's own, and would make long names.
      const name = listed.map(pascalCase).join('Or');
      return [status, listed.length > 2 ? response : components.add('responses', name, response)];
    }),
  );
}

function exampleOf(code: ProblemCode): ProblemDocument {
  const problem =
    code === 'invalid-request'
      ? Problem.invalid({ field: 'colour', message: 'is not a known field' })
      : new Problem(code, DETAILS[code]);
  return problem.toDocument();
}

function pascalCase(code: string): string {
  return code.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());
}
