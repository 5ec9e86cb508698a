import type { Projection } from '../../games/index.js';
import { CallOff } from './call-off.entity.js';

export const CALL_OFFS: Projection<CallOff> = {
  entity: CallOff,
  rowsOf({ id: gameId, origin, log, players }) {
    const last = log.at(-1)?.data;
    if (origin !== 'table' || last?.type !== 'left' || last.ending?.reason !== 'aborted') return [];
    const userId = players[last.seat]?.userId;
    return userId ? [{ gameId, userId }] : [];
  },
};
