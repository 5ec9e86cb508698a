import type { Recipes } from './recipe.js';
import type { Stage } from '../stage.js';
import type { Fixtures } from '../population.js';
/** What the page asks beside the game itself. */
export function visitRecipes(stage: Stage, { finished }: Fixtures): Recipes {
  const { me, friend } = stage;
  const inviting = async (): Promise<{ id: string }> =>
    stage.openTable(me, { invited: [friend.name] });
  return {
    findUsers: () => ({ query: { name: 'er 19' } }),
    listUnreadChat: () => ({}),
    markChatRead: () => ({ path: finished, body: { messageId: 1 } }),
    listGuests: async () => ({ path: await inviting() }),
    takeBackInvitation: async () => ({ path: { ...(await inviting()), player: friend.name } }),
    async previewInvite() {
      const { id, invite } = await stage.call<{ id: string; invite: string }>('createGame', {
        body: { players: 2 },
      });
      return { path: { id }, body: { invite } };
    },
    async getRematch() {
      await stage.call('askForRematch', { path: finished });
      return { path: finished };
    },
  };
}
