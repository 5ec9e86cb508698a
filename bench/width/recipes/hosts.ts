import type { Recipes } from './recipe.js';
import { newName, newUser, PASSWORD, type Stage } from '../stage.js';
import type { Call } from '../api.js';

/** The heavy user is a host, and so is the friend. */
export function hostRecipes(stage: Stage): Recipes {
  const { friend, site } = stage;
  const onSomeone = async (body?: object): Promise<Call> => ({
    path: { user: (await newUser(site)).id },
    body,
  });
  const invitation = (): Promise<{ id: string; code: string }> =>
    stage.call('createSiteInvitation', { body: { uses: 5 } });
  const passwordLink = async (): Promise<string> => {
    const { url } = await stage.call<{ url: string }>(
      'createPasswordLink',
      await onSomeone({ password: PASSWORD }),
    );
    return url.replace(/.*#/, '');
  };
  const reported = async (): Promise<{ id: string; messageId: number }> => {
    const path = { id: (await stage.deal()).id };
    const { id: messageId } = await stage.call<{ id: number }>('postMessage', {
      token: friend.token,
      path,
      body: { text: 'Baa.' },
    });
    const { id } = await stage.call('sendReport', {
      body: { user: friend.id, reason: 'Bleats.', messageId },
    });
    return { id, messageId };
  };

  return {
    getSite: () => ({}),
    changeSite: () => ({ body: { name: 'Hill Club' } }),
    getSiteStatus: () => ({}),
    sendTestMail: () => ({ body: { address: 'host@example.com' } }),
    pauseClocks: () => ({ body: { paused: false } }),
    listHostLog: () => ({}),
    listActionsOnMe: () => ({}),
    listPeople: () => ({ query: { name: 'er 19' } }),
    getPerson: () => ({ path: { user: friend.id } }),
    renameUser: () => onSomeone({ name: newName() }),
    suspendUser: () => onSomeone({}),
    unsuspendUser: () => onSomeone(),
    muteUser: () => onSomeone({}),
    unmuteUser: () => onSomeone(),
    demoteHost: () => onSomeone(),
    deleteUser: () => onSomeone({ password: PASSWORD }),
    createPasswordLink: () => onSomeone({ password: PASSWORD }),
    checkPasswordLink: async () => ({ body: { token: await passwordLink() } }),
    usePasswordLink: async () => ({ body: { token: await passwordLink(), password: PASSWORD } }),
    createSiteInvitation: () => ({ body: { uses: 5 } }),
    listSiteInvitations: () => ({}),
    checkSiteInvitation: async () => ({ body: { invite: (await invitation()).code } }),
    revokeSiteInvitation: async () => ({ path: { id: (await invitation()).id } }),
    sendReport: () => ({ body: { user: friend.id, reason: 'Too slow.' } }),
    listReports: () => ({}),
    resolveReport: async () => ({ path: { id: (await reported()).id } }),
    removeMessage: async () => ({ path: { messageId: (await reported()).messageId } }),
    async removeTournament() {
      const { id } = await stage.call('createTournament', {
        token: friend.token,
        body: { name: 'Cup', format: 'swiss', tableSize: 2, rounds: 1 },
      });
      return { path: { id } };
    },
    async getBlock() {
      const call = await onSomeone();
      await stage.call('blockUser', call);
      return call;
    },
  };
}
