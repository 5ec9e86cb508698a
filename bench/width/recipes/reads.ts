import type { Fixtures } from '../population.js';
import type { Stage } from '../stage.js';
import type { Recipes } from './recipe.js';

export function readRecipes(stage: Stage, { finished, running, reviewed }: Fixtures): Recipes {
  const player = stage.me.name;
  const { friend } = stage;
  const live = { id: running.id };
  const shared = async (): Promise<{ code: string }> => {
    const { code } = await stage.call<{ code: string }>('shareGame', { path: finished });
    return { code };
  };
  return {
    getReadiness: () => ({}),
    getLiveness: () => ({}),
    webPage: () => ({}),
    listGames: () => ({}),
    'listGames, open': () => ({ query: { status: 'open' } }),
    'listGames, mine running': () => ({ query: { player, status: 'playing' } }),
    "listGames, another's": () => ({ token: null, query: { player } }),
    listInbox: () => ({}),
    listInvitations: () => ({}),
    streamMyUpdates: () => ({}),
    exportMyData: () => ({}),
    exportMyRecords: () => ({}),

    getGame: () => ({ path: live }),
    listOptions: () => ({ path: live }),
    streamGame: () => ({ path: live, query: { after: 0 } }),
    listEvents: () => ({ path: finished }),
    getPosition: () => ({ path: { ...finished, n: 20 } }),
    getRecord: () => ({ path: finished }),
    getReplay: () => ({ path: finished }),
    getReview: () => ({ path: reviewed }),
    listReviewedGames: () => ({ path: { player: stage.me.id } }),
    listMessages: () => ({ path: finished }),
    getNotes: () => ({ path: live }),
    getShare: () => shared().then(() => ({ path: finished })),
    getSharedReplay: async () => ({ path: await shared() }),
    getSharedRecord: async () => ({ path: await shared() }),

    searchArchive: () => ({}),
    'searchArchive, size and rules': () => ({ query: { size: 4, claim: 'more-than' } }),
    'searchArchive, unplayed rules': () => ({ query: { finalRound: true } }),
    'searchArchive, date': () => ({
      query: { before: new Date(Date.now() - 600_000).toISOString(), limit: 10 },
    }),
    "searchArchive, another's": () => ({ token: null, query: { player } }),
    'searchArchive, rare opponent': () => ({ query: { player, opponent: 'user 1999' } }),
    getFigures: () => ({ path: { player } }),
    "getFigures, another's": () => ({ token: friend.token, path: { player } }),
    listOpponents: () => ({ path: { player } }),
    "listOpponents, another's": () => ({ token: friend.token, path: { player } }),
    'listOpponents, one': () => ({ path: { player }, query: { opponent: friend.name } }),
    listLeaders: () => ({}),
    getRating: () => ({ path: { player } }),
    listRatingChanges: () => ({ path: { player } }),
  };
}
