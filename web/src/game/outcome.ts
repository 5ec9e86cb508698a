import type { Schemas } from 'goat-n-goat/client';
import { listed, nameOf, namesAt } from '../shell/words.js';

type Game = Schemas['Game'];

export const LEAVINGS: Record<Schemas['LeaveReason'], string> = {
  resigned: 'resigned',
  forfeited: 'ran out of time and lost the seat',
  removed: 'was removed from the game',
};

/** Who won a game that is over, or why it was called off. */
export function outcomeOf(game: Game): string {
  const names = namesAt(game).map(shortened);
  if (!game.result) {
    // Whoever leaves before their first turn ends the game, so that is the last seat to have left.
    const seat = game.players.findLastIndex(({ left }) => left);
    const how = game.players[seat]?.left === 'resigned' ? 'resigned' : 'missed their turn';
    return seat < 0 ? 'Called off' : `Called off: ${names[seat] ?? ''} ${how} before making a move`;
  }
  const winners = game.result.filter(({ place }) => place === 1).map(({ seat }) => seat);
  if (winners.length > 1)
    return `${listed(winners.map((seat) => names[seat] ?? ''))} share the win`;
  return winners[0] === game.you ? 'You win!' : `${names[winners[0] ?? 0] ?? ''} wins`;
}

/** So that the sentence fits a phone. Whole names stand beside it. */
function shortened(name: string): string {
  const letters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
  // A name that is written from the right must keep the mark that ends it.
  return letters.length > 16
    ? `${letters.slice(0, 14).join('')}…${name.endsWith('\u2069') ? '\u2069' : ''}`
    : name;
}

export function leaversOf(
  players: readonly { name: string | null; left: Schemas['LeaveReason'] | null }[],
): string[] {
  return players.flatMap((player) =>
    player.left ? `${nameOf(player)} ${LEAVINGS[player.left]}` : [],
  );
}
