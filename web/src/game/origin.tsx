import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { gamePath } from '../shell/site.js';
import { dateOf } from '../shell/words.js';
import { tournamentPath } from '../tournaments/tournament-query.js';

type Game = Schemas['Game'];

/** What a game is, unless it is an ordinary one. */
export function originOf({
  origin,
  branch,
  rematchOf,
  createdAt,
  tournament,
}: Game): string | null {
  if (tournament) return 'A tournament game';
  if (origin === 'import') return `Imported on ${dateOf(createdAt)}`;
  if (branch) return `Played on from turn ${branch.turns} of a replay, on ${dateOf(createdAt)}`;
  return rematchOf && 'A rematch';
}

export function OriginalLink({
  game: { branch, rematchOf, tournament },
}: {
  game: Game;
}): JSX.Element | null {
  if (tournament) return <Link href={tournamentPath(tournament.id)}>See the standings</Link>;
  if (branch)
    return <Link href={`${gamePath(branch.parentId)}?turn=${branch.turns}`}>See the original</Link>;
  return rematchOf ? <Link href={gamePath(rematchOf)}>See the last game</Link> : null;
}

export function Origin({ game }: { game: Game }): JSX.Element | null {
  const origin = originOf(game);
  return origin ? (
    <p class="hint">
      {origin}. <OriginalLink game={game} />
    </p>
  ) : null;
}
