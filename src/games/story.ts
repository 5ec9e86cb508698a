import { BOT_LEVELS } from '../bots/index.js';
import type {
  Color,
  Ending,
  EventView,
  LeaveReason,
  Pile,
  TurnPlayedView,
} from '../engine/index.js';

const COUNTS = ['no', 'a', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const COLOR_LETTERS: Record<Color, string> = { red: 'R', blue: 'B', green: 'G' };
const LEAVINGS: Record<LeaveReason, string> = {
  resigned: 'resigns',
  forfeited: 'forfeits the seat',
  removed: 'is removed from the game',
};

/** An event in words, using only what lies face up. `names` are in seat order. */
export function tell(event: EventView, names: readonly string[]): string {
  if (event.type === 'dealt') return `The cards are dealt to ${listed(names)}.`;
  const name = nameAt(event.seat, names);
  const sentences =
    event.type === 'left' ? [`${name} ${LEAVINGS[event.reason]}.`] : ofTurn(event, name);
  return [...sentences, ...(event.ending ? [ofEnding(event.ending, names)] : [])].join(' ');
}

function ofTurn(turn: TurnPlayedView, name: string): string[] {
  const { play, lost, claim, discardCount, reshuffle } = turn;
  const deeds = [
    `plays ${COUNTS[play.length] ?? play.length} ${play[0]?.[1] ?? ''}${plural(play.length)}`,
    ...(lost.length > 0 ? [`loses ${listed(goatsByColor(lost))}`] : []),
    ...(claim ? [`claims the ${claim.color} ${claim.value}`] : []),
    ...(discardCount > 0 ? [`discards ${discardCount} card${plural(discardCount)}`] : []),
  ];
  return [
    `${moverOf(turn, name)} ${listed(deeds)}.`,
    ...(reshuffle ? ['The discard pile is shuffled into a new deck.'] : []),
  ];
}

function moverOf({ by }: TurnPlayedView, name: string): string {
  if (by === 'stand-in') return `Time has run out, so a stand-in for ${name}`;
  const isOwnSeat = by === 'player' || BOT_LEVELS.some((level) => name === `${level} bot`);
  return isOwnSeat ? name : `The bot in the seat of ${name}`;
}

function goatsByColor(goats: Pile): string[] {
  return Object.entries(COLOR_LETTERS).flatMap(([color, letter]) => {
    const count = goats.filter((goat) => goat.startsWith(letter)).length;
    return count > 0 ? [`${count} ${color} goat${plural(count)}`] : [];
  });
}

function ofEnding({ result }: Ending, names: readonly string[]): string {
  if (!result) return 'The game is aborted, with no result.';
  const ranked = result.toSorted((a, b) => a.place - b.place);
  const winners = ranked.filter(({ place }) => place === 1).map(({ seat }) => nameAt(seat, names));
  const scores = ranked.map(({ seat, score }) => `${nameAt(seat, names)} ${score}`);
  const verb = winners.length === 1 ? 'wins' : 'share the win';
  return `${listed(winners)} ${verb}. Scores: ${scores.join(', ')}.`;
}

function nameAt(seat: number, names: readonly string[]): string {
  return names[seat] ?? `Seat ${seat}`;
}

function listed(items: readonly string[]): string {
  return [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(' and ');
}

function plural(count: number): string {
  return count === 1 ? '' : 's';
}
