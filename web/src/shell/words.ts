import type { Schemas } from 'goat-n-goat/client';

const and = new Intl.ListFormat('en');

export function listed(items: readonly string[]): string {
  return and.format(items);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${Math.abs(count) === 1 ? '' : 's'}`;
}

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name that is written from the right is isolated, or it would reorder the sentence around it. */
export function nameOf(player: { name: string | null } | undefined): string {
  const name = player?.name ?? 'A former player';
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** By seat. Two bots of one level get their seats' numbers. */
export function namesAt({ players }: Pick<Schemas['Game'], 'players'>): string[] {
  const names = players.map(nameOf);
  return names.map((name, seat) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${seat + 1}`,
  );
}

export function duration(seconds: number): string {
  if (seconds >= 47.5 * 3600) return counted(Math.round(seconds / 86_400), 'day');
  if (seconds >= 119.5 * 60) return counted(Math.round(seconds / 3600), 'hour');
  if (seconds >= 120) return counted(Math.round(seconds / 60), 'minute');
  return counted(Math.max(0, Math.round(seconds)), 'second');
}

export function dateOf(time: string): string {
  return new Date(time).toLocaleDateString('en', { dateStyle: 'medium' });
}

export function timeOf(time: string): string {
  return new Date(time).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
}

export function dayOf(time: string): string {
  return new Date(time).toLocaleDateString('en', { month: 'short', day: 'numeric' });
}

export function placeOf(place: number): string {
  return `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;
}

/** What sets a table apart, as in "3 days a turn · rated". */
export function termsOf({
  turnSeconds,
  rated,
  rules,
}: Pick<Schemas['Game'], 'turnSeconds' | 'rated' | 'rules'>): string {
  return [
    turnSeconds === null ? 'no clock' : `${duration(turnSeconds)} a turn`,
    rated && 'rated',
    rules.claim === 'at-least' && 'a 5 takes five goats',
    rules.finalRound && 'final round',
    rules.mountains === 'by-players' && 'lower mountains for four or five',
  ]
    .filter(Boolean)
    .join(' · ');
}
