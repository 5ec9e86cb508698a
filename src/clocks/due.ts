/** `provenTime` of game-time.ts, for statements. */
export const PROVEN_TIME = '(SELECT beat_at - credit FROM heartbeat)';

export interface Due {
  id: string;
  /** Its deadline is still ahead: what is due is the reminder. */
  early: boolean | null;
}

export const SELECT_DUE = `
  SELECT game_id AS id, deadline > ${PROVEN_TIME} AS early FROM clocks
  WHERE wake_at <= ${PROVEN_TIME} ORDER BY wake_at LIMIT 200`;
