import { SILENT_DAYS } from '../../../src/games/leaving/absence.js';
import { DAY } from '../../../src/games/time/game-time.js';
import { quickMove } from '../../support/quick-move.js';
import type { Call } from '../api.js';
import type { Fixtures } from '../population.js';
import type { Dealt, Stage } from '../stage.js';
import type { Recipes } from './recipe.js';

export function gameRecipes(stage: Stage, { finished, running, reviewed }: Fixtures): Recipes {
  const { me, friend } = stage;
  const halfFull = async (): Promise<{ id: string }> => {
    const path = await stage.openTable(me);
    await stage.call('joinGame', { token: friend.token, path, body: {} });
    return path;
  };
  return {
    createGame: () => ({ body: { players: 2 } }),
    joinGame: async () => ({ path: await stage.openTable(friend, { players: 2 }), body: {} }),
    leaveGame: async () => ({ path: await halfFull() }),
    cancelGame: async () => ({ path: await halfFull() }),
    startGame: async () => ({ path: await halfFull() }),
    unseatPlayer: async () => ({ path: { ...(await halfFull()), player: friend.name } }),
    seatBot: async () => ({ path: await stage.openTable(me), body: { level: 'easy' } }),
    renewInviteCode: async () => ({ path: await stage.openTable(me, { visibility: 'private' }) }),
    inviteUser: async () => ({ path: await stage.openTable(me), body: { name: friend.name } }),
    async declineInvitation() {
      const path = await stage.openTable(friend);
      await stage.call('inviteUser', { token: friend.token, path, body: { name: me.name } });
      return { path };
    },

    previewMove: () => nextMove(running),
    playMove: async () => nextMove(await stage.waitingFor(me)),
    async giveMoreTime() {
      const { id } = await stage.waitingFor(friend);
      return { path: { id }, body: { seconds: DAY } };
    },
    resignGame: async () => ({ path: { id: (await stage.play(await stage.deal(), 2)).id } }),
    async removeAbsentPlayer() {
      const { id } = await stage.waitingFor(friend, { turnSeconds: null });
      await stage.site.sql.query(
        'UPDATE clocks SET started_at = started_at - $2 WHERE game_id = $1',
        [id, (SILENT_DAYS + 1) * DAY * 1000],
      );
      return { path: { id, player: friend.name } };
    },
    postMessage: () => ({ path: { id: running.id }, body: { text: 'Your move.' } }),
    putNotes: () => ({ path: { id: running.id }, body: { text: 'Keep the blue 5.' } }),

    askForRematch: async () => ({ path: await stage.shortGame() }),
    createBranch: () => ({
      path: finished,
      body: { turns: 10, seats: ['me', 'open', 'open', 'open', 'open'] },
    }),
    importRecord: async () => ({ body: await stage.call('getRecord', { path: finished }) }),
    shareGame: async () => ({ path: await stage.shortGame() }),
    async unshareGame() {
      await stage.call('shareGame', { path: reviewed });
      return { path: reviewed };
    },
    // Of a game that has been reviewed, since the thinking would weigh on every later call.
    requestReview: () => ({ path: reviewed }),
  };
}

function nextMove({ id, position, seats }: Dealt): Call {
  return { path: { id }, body: quickMove(position, seats[position.toMove ?? 0]?.hand ?? []) };
}
