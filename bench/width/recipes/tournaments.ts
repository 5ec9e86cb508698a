import type { Stage } from '../stage.js';
import type { Recipes } from './recipe.js';
type Made = { id: string };

export function tournamentRecipes(stage: Stage): Recipes {
  const { me, friend } = stage;
  const body = { name: 'Cup', format: 'league', tableSize: 2, rounds: 2, visibility: 'public' };
  const open = async (entrants = [me, friend], wishes = {}): Promise<Made> => {
    const { id } = await stage.call('createTournament', { body: { ...body, ...wishes } });
    for (const { token } of entrants)
      await stage.call('joinTournament', { token, path: { id }, body: {} });
    return { id };
  };
  const started = async (wishes = {}): Promise<Made> => {
    const path = await open(undefined, wishes);
    await stage.call('startTournament', { path });
    return path;
  };
  let kept: Promise<Made> | undefined;
  const running = async (): Promise<{ path: Made }> => ({ path: await (kept ??= started()) });

  return {
    createTournament: () => ({ body }),
    listTournaments: () => ({}),
    getTournament: running,
    previewTournament: async () => ({ ...(await running()), body: {} }),
    changeTournament: async () => ({ ...(await running()), body: { description: 'Welcome.' } }),
    listStandings: running,
    downloadStandings: running,
    listTournamentGames: running,
    listTournamentMessages: running,
    postTournamentMessage: async () => ({ ...(await running()), body: { text: 'Good luck!' } }),
    giveTournamentMoreTime: async () => ({ ...(await running()), body: { seconds: 60 } }),
    joinTournament: async () => ({ path: await open([]), body: {} }),
    withdrawFromTournament: async () => ({ path: await open(), body: {} }),
    removeEntrant: async () => ({ path: { ...(await open()), player: friend.name } }),
    startTournament: async () => ({ path: await open() }),
    cancelTournament: async () => ({ path: await open() }),
    closeRound: async () => ({ path: { ...(await started()), round: 1 } }),
    pairRound: async () => ({
      path: { ...(await started({ format: 'manual' })), round: 1 },
      body: { tables: [[me.name, friend.name]] },
    }),
  };
}
