import { useEffect, useState } from 'preact/hooks';

/** Which moment of a replay is shown, and through whose eyes. The address names both. */
export interface ReplayView {
  /** How many turns have been played. `undefined` is the end. */
  turn: number | undefined;
  /** `undefined` has all cards open. */
  seat: number | undefined;
  /** The turn whose mistake is open, in place of the replay. */
  mistake: number | undefined;
  setMistake: (turn: number | undefined) => void;
  setTurn: (turn: number) => void;
  setSeat: (seat: number | undefined) => void;
}

/** Safari throws at more than three changes of address a second. */
const SETTLE_MS = 400;

export function useReplayView(): ReplayView {
  const [turn, setTurn] = useState(() => numberInAddress('turn'));
  const [seat, setSeat] = useState(() => numberInAddress('seat'));
  const [mistake, setMistake] = useState(() => numberInAddress('mistake'));
  useEffect(() => {
    const address = location.pathname + searchOf({ turn, seat, mistake }) + location.hash;
    const timer = setTimeout(() => history.replaceState(null, '', address), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [turn, seat, mistake]);
  return { turn, seat, mistake, setTurn, setSeat, setMistake };
}

export function searchOf({
  turn,
  seat,
  mistake,
}: Pick<ReplayView, 'turn' | 'seat' | 'mistake'>): string {
  const named = Object.entries({ turn, seat, mistake }).filter(([, value]) => value !== undefined);
  return named.map((pair, at) => (at === 0 ? '?' : '&') + pair.join('=')).join('');
}

function numberInAddress(name: string): number | undefined {
  const text = new URLSearchParams(location.search).get(name) ?? '';
  return /^\d+$/.test(text) ? Number(text) : undefined;
}
