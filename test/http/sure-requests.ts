import { finishJobs } from '../support/jobs.js';
import { ok } from '../support/api.js';
import { nextMove, PASSWORD, playTurns, signUp, signUpMany, startGame } from '../support/play.js';
import { until } from '../support/until.js';

/**
 * By operation, how to set up a request that succeeds, where chance would hardly find one.
 * They have users of their own, whom no random request has blocked or suspended.
 */
export async function sureRequests(site, mailsTo) {
  const [me, friend] = await signUpMany(site, 2);
  await site.sql('UPDATE users SET is_host = true WHERE id = $1', [me.id]);
  const game = ({ id }) => ({ path: { id } });
  const ended = async () => {
    const table = await startGame([me, friend]);
    await playTurns(table, 2);
    await ok(friend.post(`${table.path}/resign`));
    return table;
  };
  const joined = async () => {
    const table = await ok(me.post('/v1/games', { players: 3 }));
    await ok(friend.post(`/v1/games/${table.id}/join`, { invite: table.invite }));
    return table;
  };
  const move = async () => {
    const running = await startGame([me, friend]);
    const { mover, move: body } = await nextMove(running);
    return { ...game(running), body, token: mover.token };
  };
  const tournament = async (format, isStarted) => {
    const cup = { name: 'Cup', format, tableSize: 2, rounds: 2, visibility: 'public' };
    const { id } = await ok(me.post('/v1/tournaments', cup));
    for (const person of [me, friend]) await ok(person.post(`/v1/tournaments/${id}/join`));
    if (isStarted) await ok(me.post(`/v1/tournaments/${id}/start`));
    await finishJobs(site);
    return { path: { id, round: 1, player: friend.id } };
  };
  const mailed = async (address, count) =>
    /#([\w-]+)/.exec((await until(() => mailsTo(address)[count - 1])).text)[1];
  const unverified = async () => {
    const person = await signUp(site);
    const address = `${person.name}@example.com`;
    await ok(person.put('/v1/me/address', { address, password: PASSWORD }));
    return { address, token: await mailed(address, 1) };
  };
  const verified = async () => {
    const { address, token } = await unverified();
    await ok(site.api.post('/v1/mail/verify', { token }));
    return address;
  };
  const resetLink = async () => {
    const address = await verified();
    await ok(site.api.post('/v1/password-resets', { address }));
    return mailed(address, 2);
  };
  const passwordLink = async () => {
    const path = `/v1/admin/users/${(await signUp(site)).id}/password-link`;
    return new URL((await ok(me.post(path, { password: PASSWORD }))).url).hash.slice(1);
  };

  const recipes = {
    signUp: () => ({ body: { name: 'Sure Foot', password: PASSWORD } }),
    sendReport: () => ({ body: { user: friend.id, reason: 'Bleats.' } }),
    playMove: move,
    previewMove: move,
    createBranch: async () => ({
      ...game(await ended()),
      body: { turns: 1, seats: ['me', 'easy'] },
    }),
    importRecord: async () => ({ body: await ok(me.get(`${(await ended()).path}/record`)) }),
    async previewInvite() {
      const table = await joined();
      return { ...game(table), body: { invite: table.invite } };
    },
    cancelGame: async () => game(await joined()),
    leaveGame: async () => game(await joined()),
    unseatPlayer: async () => ({ path: { id: (await joined()).id, player: friend.id } }),
    async giveMoreTime() {
      const table = await startGame([me, friend]);
      return { ...game(table), body: { seconds: 3600 }, token: table.seats[1].token };
    },
    async getRematch() {
      const table = await ended();
      await ok(friend.post(`${table.path}/rematch`));
      return game(table);
    },
    async getReview() {
      const table = await ended();
      await ok(me.post(`${table.path}/review`));
      return game(table);
    },
    verifyAddress: async () => ({ body: { token: (await unverified()).token } }),
    checkResetLink: async () => ({ body: { token: await resetLink() } }),
    resetPassword: async () => ({ body: { token: await resetLink(), password: PASSWORD } }),
    async unsubscribe() {
      const sql = 'SELECT secret AS token FROM channels WHERE target = $1';
      return { body: (await site.sql(sql, [await verified()]))[0] };
    },
    async getBlock() {
      const { id } = await signUp(site);
      await ok(me.put(`/v1/me/blocks/${id}`));
      return { path: { user: id } };
    },
    checkSiteInvitation: async () => ({
      body: { invite: (await ok(me.post('/v1/admin/invitations', { uses: 1 }))).code },
    }),
    checkPasswordLink: async () => ({ body: { token: await passwordLink() } }),
    usePasswordLink: async () => ({ body: { token: await passwordLink(), password: PASSWORD } }),
    pairRound: async () => ({
      ...(await tournament('manual', true)),
      body: { tables: [[me.name, friend.name]] },
    }),
    closeRound: () => tournament('swiss', true),
    removeEntrant: () => tournament('swiss', false),
    cancelTournament: () => tournament('swiss', false),
    withdrawFromTournament: async () => ({ ...(await tournament('swiss', false)), body: {} }),
  };
  return async (operationId) =>
    recipes[operationId] && { token: me.token, ...(await recipes[operationId]()) };
}
