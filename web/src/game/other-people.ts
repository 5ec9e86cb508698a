import type { Schemas } from 'goat-n-goat/client';

/** Whether I sit here with another person, and so have someone to talk to and to wait for. */
export function hasOtherPeople({ you, players }: Schemas['Game']): boolean {
  return you !== null && players.some(({ seat, bot }) => seat !== you && !bot);
}

/** Whoever leaves before their first turn calls the game off for everyone, except in a tournament. */
export function leavingCallsOff(
  { you, position, tournament }: Schemas['Game'],
  seat = you,
): boolean {
  return !tournament && (position?.turn ?? 0) <= (seat ?? 0) + 1;
}
