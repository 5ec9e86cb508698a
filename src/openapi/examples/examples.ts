import { ofAccounts } from './accounts.js';
import { ofGames } from './games.js';
import { ofHosts } from './hosts.js';
import { ofNotices } from './notices.js';
import { ofStandings } from './standings.js';
import { ofTournaments } from './tournaments.js';

/** The example of a named schema, as one operation sends or answers it. */
export type Examples = (
  schema: string,
  operationId: string,
) => { name: string; value: unknown } | undefined;

/** Where an operation leaves a game in another state than the usual example's. */
const GAME_AFTER: Record<string, string> = {
  createGame: 'OpenGame',
  renewInviteCode: 'OpenGame',
  unseatPlayer: 'OpenGame',
  askForRematch: 'OpenGame',
  cancelGame: 'CancelledGame',
  joinGame: 'DealtGame',
  startGame: 'DealtGame',
  playMove: 'GameAfterMove',
  resignGame: 'ResignedGame',
};

/** Each example is named after its schema. A test holds them to the schemas, and asks for missing ones. */
export function makeExamples(): Examples {
  const all: Record<string, unknown> = {
    ...ofGames(),
    ...ofStandings(),
    ...ofAccounts(),
    ...ofNotices(),
    ...ofTournaments(),
    ...ofHosts(),
  };
  return (schema, operationId) => {
    const name = (schema === 'Game' ? GAME_AFTER[operationId] : undefined) ?? schema;
    const item = name.endsWith('Page') ? all[name.replace(/Page$/, '')] : undefined;
    const value = all[name] ?? (item && { items: [item], nextCursor: null });
    return value ? { name, value } : undefined;
  };
}
