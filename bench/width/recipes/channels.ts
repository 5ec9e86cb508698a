import { createECDH, randomBytes } from 'node:crypto';
import type { Call } from '../api.js';
import { newUser, PASSWORD as password, type Stage } from '../stage.js';
import type { Recipe, Recipes } from './recipe.js';

/** New users make these calls: channels do not depend on games, and notices would disturb the rest. */
export function channelRecipes(stage: Stage): Recipes {
  const { site, mail, hooks } = stage;
  const kinds = { kinds: [] };
  const byNewUser = async (body: object): Promise<Call> => ({
    token: (await newUser(site)).token,
    body,
  });
  const addWebhook: Recipe = () => byNewUser({ url: hooks.url });
  const addPushSubscription: Recipe = () =>
    byNewUser({
      endpoint: hooks.url,
      keys: {
        p256dh: createECDH('prime256v1').generateKeys('base64url'),
        auth: randomBytes(16).toString('base64url'),
      },
    });
  const setAddress = async (): Promise<{
    token: string;
    body: Record<'address' | 'password', string>;
  }> => {
    const { name, token } = await newUser(site);
    return { token, body: { password, address: `${name}@example.com` } };
  };

  /** A call about the channel that `operation` has just made. */
  const after = (operation: string, recipe: Recipe) => (body?: object) => async () => {
    const call = await recipe();
    const { id } = await stage.call(operation, call);
    return { token: call.token ?? null, path: { id }, ...(body && { body }) };
  };
  const ofWebhook = after('addWebhook', addWebhook);
  const ofPush = after('addPushSubscription', addPushSubscription);
  const ofAddress = after('setAddress', setAddress);

  const unverified = async (): Promise<{ address: string; token: string }> => {
    const call = await setAddress();
    await stage.call('setAddress', call);
    return { address: call.body.address, token: await mail.tokenFor(call.body.address) };
  };
  const verified = async (): Promise<string> => {
    const { address, token } = await unverified();
    await stage.call('verifyAddress', { body: { token } });
    return address;
  };

  const resetLink = async (): Promise<string> => {
    const address = await verified();
    await stage.call('requestPasswordReset', { body: { address } });
    return mail.tokenFor(address);
  };

  return {
    getChannelOffer: () => ({}),
    addWebhook,
    listWebhooks: ofWebhook(),
    changeWebhook: ofWebhook(kinds),
    testWebhook: ofWebhook(),
    listDeliveries: ofWebhook(),
    removeWebhook: ofWebhook(),
    addPushSubscription,
    listPushSubscriptions: ofPush(),
    choosePushKinds: ofPush(kinds),
    removePushSubscription: ofPush(),
    setAddress,
    getAddress: ofAddress(),
    chooseMailKinds: ofAddress(kinds),
    removeAddress: ofAddress({ password }),
    verifyAddress: async () => ({ body: { token: (await unverified()).token } }),
    requestPasswordReset: async () => ({ body: { address: await verified() } }),
    checkResetLink: async () => ({ body: { token: await resetLink() } }),
    resetPassword: async () => ({ body: { token: await resetLink(), password } }),
    async unsubscribe() {
      const { rows } = await site.sql.query<{ token: string }>(
        'SELECT secret AS token FROM channels WHERE target = $1',
        [await verified()],
      );
      return { body: { ...rows[0] } };
    },
  };
}
