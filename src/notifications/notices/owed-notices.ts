import type { GameEvent } from '../../engine/index.js';
import { type Game, userIdsAt } from '../../games/index.js';
import { type Job, newJob } from '../../platform/jobs/job.entity.js';

export const TOURNAMENT_NOTICES = ['round-started', 'round-closing', 'tournament-over'] as const;

export const NOTICE_KINDS = [
  'your-turn',
  'time-running-out',
  'invited',
  'game-started',
  'turn-played-for-you',
  'game-over',
  'chat',
  ...TOURNAMENT_NOTICES,
] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

export const NOTICE_JOB = 'notice';

export interface OwedNotice {
  kind: NoticeKind;
  /** A notice is of a game, or of a tournament. */
  gameId: string | null;
  tournamentId?: string | null;
  /** The game's version when it arose: 0 for an invitation or a message. Of a tournament, the round. */
  version: number;
  /** The message that a `chat` notice arose from. */
  messageId?: number | null;
}

/** The user's channels and choices are looked up by the job, off the move's path. */
export function noticeJob(userId: string, notice: OwedNotice): Job {
  return newJob(NOTICE_JOB, userId, notice);
}

/** Who is to hear of a game's latest event. */
export function noticesOwed(before: Game, after: Game): Job[] {
  const latest = after.log.at(-1);
  if (!latest || latest.version === before.log.length) return [];

  const tell = (kind: NoticeKind, userIds: (string | null | undefined)[]): Job[] =>
    userIds.flatMap((id) =>
      id ? noticeJob(id, { kind, gameId: after.id, version: latest.version }) : [],
    );
  const isNewTurn = after.state?.turn !== before.state?.turn;
  return [
    // A tournament tells of a whole round at once.
    ...tell('game-started', before.state || after.tournament ? [] : userIdsAt(after)),
    ...tell('turn-played-for-you', [after.players[seatActedFor(latest.data) ?? -1]?.userId]),
    ...tell('your-turn', isNewTurn ? [after.clock?.moverId] : []),
    ...tell('game-over', after.state?.ending ? userIdsAt(after) : []),
  ];
}

function seatActedFor(event: GameEvent): number | null {
  if (event.type === 'turn-played' && event.by === 'stand-in') return event.seat;
  return event.type === 'left' && event.reason !== 'resigned' ? event.seat : null;
}
