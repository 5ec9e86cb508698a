import type { GameEvent } from '../../engine/index.js';
import type { NoticeKind } from './outbox.entity.js';
import type { Table } from './table.js';

export interface OwedNotice {
  userId: string;
  kind: NoticeKind;
}

/** Who is to hear of an event. Their channels and choices are looked up later, off the move's path. */
export function noticesOf(event: GameEvent, before: Table, after: Table): OwedNotice[] {
  const everyone = after.players.map(({ userId }) => userId);
  const tell = (kind: NoticeKind, userIds: (string | null | undefined)[]): OwedNotice[] =>
    userIds.flatMap((userId) => (userId ? [{ userId, kind }] : []));
  const seat = seatActedFor(event);
  const isNewTurn = after.state?.turn !== before.state?.turn;
  return [
    ...tell('game-started', before.state ? [] : everyone),
    ...tell('turn-played-for-you', seat === null ? [] : [everyone[seat]]),
    ...tell('your-turn', isNewTurn ? [after.clock?.moverId] : []),
    ...tell('game-over', after.state?.ending ? everyone : []),
  ];
}

function seatActedFor(event: GameEvent): number | null {
  if (event.type === 'turn-played' && event.by === 'stand-in') return event.seat;
  return event.type === 'left' && event.reason !== 'resigned' ? event.seat : null;
}
