// Outside any component, since a move goes on being sent while the player looks at other pages.

import { signal } from '@preact/signals';
import { ProblemError, type Schemas } from 'goat-n-goat/client';
import { showGame } from '../game/game-query.js';
import { queries, refresh } from '../shell/queries.js';
import { api, at, checkSessionAfter } from '../shell/session.js';

interface Sending {
  turn: number;
  /** Why it was not played, and the version of the game that the player was shown along with that. */
  refusal?: { error: Error; version: number };
}

const sendings = signal<Partial<Record<string, Sending>>>({});

function note(id: string, sending?: Sending): void {
  sendings.value = { ...sendings.value, [id]: sending };
}

export async function sendMove(id: string, move: Schemas['Move']): Promise<void> {
  const { turn } = move;
  note(id, { turn });
  try {
    // A move names its turn, so it lands once however often it is sent.
    showGame(await api(Infinity).post('/v1/games/{id}/moves', { ...at(id), body: move }));
    if (sendings.value[id]?.turn === turn) note(id);
  } catch (failure) {
    await Promise.all([checkSessionAfter(failure), refresh('game', id)]);
    const version = queries.getQueryData<Schemas['Game']>(['game', id])?.version ?? 0;
    const isStale = failure instanceof ProblemError && failure.code === 'stale-turn';
    const error = isStale
      ? new Error('That move was not played: the game had gone on.')
      : (failure as Error);
    if (sendings.value[id]?.turn === turn) note(id, { turn, refusal: { error, version } });
  }
}

export function forgetRefusal(id: string): void {
  note(id);
}

/** The stream may show that a move has landed while its answer is still being waited for. */
export function sendingIn({ id, version, position }: Schemas['Game']): {
  isSending: boolean;
  error: Error | null;
} {
  const { turn, refusal } = sendings.value[id] ?? {};
  return {
    isSending: !refusal && turn === position?.turn,
    error: refusal?.version === version ? refusal.error : null,
  };
}
