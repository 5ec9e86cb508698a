import type { Schemas } from 'goat-n-goat/client';
import { colorOf, COLORS, type Preview } from 'goat-n-goat/engine';
import { mountainName } from '../art/pieces.js';
import { counted, listed, signed } from '../shell/words.js';

export interface Consequence {
  text: string;
  isWarning: boolean;
}

/** A preview in the words that a player should read before confirming. */
export function consequencesOf(preview: Preview, claim: Schemas['Mountain'] | null): Consequence[] {
  const { lost, penalties, points, unclaimed } = preview;
  const losses = COLORS.flatMap((color) => {
    const count = lost.filter((card) => colorOf(card) === color).length;
    return count > 0 ? counted(count, `${color} goat`) : [];
  });
  const discards = penalties - lost.length;
  const best = COLORS.flatMap((color) => unclaimed.findLast((each) => each.color === color) ?? []);
  const said = (text: string | false, isWarning = false): Consequence[] =>
    text ? [{ text, isWarning }] : [];
  return [
    ...said(losses.length > 0 && `This loses ${listed(losses)}.`, true),
    ...said(discards > 0 && `You must discard ${counted(discards, 'card')}.`, true),
    ...said(claim !== null && `This claims the ${mountainName(claim)}.`),
    ...said(best.length > 0 && `You could claim the ${best.map(mountainName).join(' or the ')}.`),
    ...said(points === 0 && penalties === 0 ? 'No penalty.' : `Score ${signed(points)}.`),
    ...said(preview.reshuffles && 'This ends the first pass.'),
    ...said(preview.startsFinalRound && 'This starts the final round.', true),
    ...said(preview.endsGame && 'This ends the game.', true),
  ];
}
