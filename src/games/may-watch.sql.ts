/** For a query that calls the table of games `g`: whether the game is public, or the user sits in it. */
export function isWatchableBy(userId: string): string {
  return `(g.visibility = 'public' OR (SELECT true FROM players WHERE game_id = g.id AND user_id = ${userId}))`;
}
