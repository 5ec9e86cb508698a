import type { JSX } from 'preact';
import { Link } from 'wouter-preact';

/** By id, since a name may have passed to someone else by the time that the link is followed. */
export function playerPath({ id }: { id: string }): string {
  return `/players/${id}`;
}

/** Bots, imported names and deleted users have no page. */
export function PlayerLink({
  player: { id, name: own },
  name,
}: {
  player: { id: string | null; name: string | null };
  name?: string;
}): JSX.Element {
  const shown = <bdi translate={false}>{name?.replace(/[\u2068\u2069]/g, '') ?? own}</bdi>;
  return id && own ? <Link href={playerPath({ id })}>{shown}</Link> : shown;
}
