import type { Schemas } from 'goat-n-goat/client';
import { optionsAt, type Preview, previewAt } from 'goat-n-goat/engine';
import { useState } from 'preact/hooks';
import { inOrder } from '../art/pieces.js';
import {
  type Draft,
  moveOf,
  nextStep,
  NOTHING_PICKED,
  trialOf,
  type Turn,
  type WholeMove,
} from './draft.js';
import { forgetRefusal, sendingIn, sendMove } from './sending.js';

export interface MyTurn {
  /** `null` off turn. */
  turn: Turn | null;
  draft: Draft;
  setDraft: (draft: Draft) => void;
  /** What the picked play and claim would do. */
  preview: Preview | undefined;
  /** `null` until a whole move is picked. */
  move: WholeMove | null;
  /** `null` if that move may not be confirmed. */
  confirm: (() => void) | null;
  /** The game is played in this browser alone. */
  isLocal: boolean;
  isSending: boolean;
  error: Error | null;
}

/** The engine runs here, so nothing is asked of the server until a move is confirmed. */
export function useMyTurn(game: Schemas['Game'], position: Schemas['Position']): MyTurn {
  const { id, you, players } = game;
  const [draft, keepDraft] = useDraft(id, position.turn);
  const { isSending, error } = sendingIn(game);
  const setDraft = (next: Draft): void => {
    if (isSending) return;
    forgetRefusal(id);
    keepDraft(next);
  };
  const always = { draft, setDraft, isSending, error, isLocal: false };
  if (you === null || position.toMove !== you || players[you]?.left)
    return { ...always, turn: null, preview: undefined, move: null, confirm: null };
  const hand = inOrder(position.seats[you]?.hand ?? []);
  const turn = { turn: position.turn, hand, row: position.row, options: optionsAt(position, you) };
  const trial = trialOf(turn, draft);
  const preview = trial ? previewAt(position, you, trial).preview : undefined;
  const move = preview && nextStep(turn, draft).name === 'confirm' ? moveOf(turn, draft) : null;
  return { ...always, turn, preview, move, confirm: move && (() => void sendMove(id, move)) };
}

/** The same turn, whose move goes to `play` and not to the server. */
export function playedHere(mine: MyTurn, play: ((move: WholeMove) => void) | null): MyTurn {
  const { move } = mine;
  return { ...mine, isLocal: true, confirm: move && play && (() => play(move)) };
}

/** Outlives a reload and a new sign-in, but not its turn. */
function useDraft(id: string, turn: number): [Draft, (draft: Draft) => void] {
  const key = `draft in ${id}`;
  const [kept, keep] = useState(
    () =>
      JSON.parse(sessionStorage.getItem(key) ?? 'null') as { turn: number; draft: Draft } | null,
  );
  return [
    kept?.turn === turn ? kept.draft : NOTHING_PICKED,
    (draft) => {
      sessionStorage.setItem(key, JSON.stringify({ turn, draft }));
      keep({ turn, draft });
    },
  ];
}
