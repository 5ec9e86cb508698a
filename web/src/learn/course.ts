// The guided game: a fixed deal, its first seven turns, and what is said at each step of them.

import type { Schemas } from 'goat-n-goat/client';
import {
  type Card,
  HAND_LIMIT,
  minus,
  type Move,
  ROW_SIZE,
  sameCards,
  seededRandom,
  type Shuffle,
  shuffled,
} from 'goat-n-goat/engine';
import { counted } from '../shell/words.js';
import { moveOf, nextStep } from '../table/draft.js';
import type { MyTurn } from '../table/use-turn.js';

interface Lesson {
  title: string;
  text: string;
  /** The only move that may be confirmed. */
  move?: Move;
}

export interface Course {
  /** The first turns of every seat. */
  script: readonly Move[];
  lessonAt: (position: Schemas['Position'], mine: MyTurn) => Lesson | null;
}

export const NO_COURSE: Course = { script: [], lessonAt: () => null };

const cards = (text: string): Card[] => text.split(' ') as Card[];
const turn = (play: string, take: string, more: Partial<Move> = {}): Move => ({
  play: cards(play),
  claim: null,
  take: cards(take),
  discard: [],
  ...more,
});

/** My hand, the bot's, the row, and the cards that the lessons turn up. */
const TOP = [
  'R1 R1 G5',
  'G1 G1 B2 G2',
  'R2 G1 B2 B3 G3 G2',
  'R3 R1 B1 B1 G1 B2 R2 R2 R1 B4',
].flatMap(cards);

export const COURSE_DEAL: Shuffle = (goats) => [
  ...TOP,
  ...shuffled(minus(goats, TOP), seededRandom(3)),
];

const SCRIPT = [
  turn('R1 R1', 'R2'),
  turn('G1 G1', 'G1'),
  turn('R2', 'R3 R1'),
  turn('G1', 'G2'),
  turn('R3', 'B1 B1 G1', { claim: { color: 'red', value: 3 } }),
  turn('B2 G2 G2', 'B3 G3', { claim: { color: 'green', value: 4 } }),
  turn('G5', 'B2 B2 R2 R2 R1', { discard: ['G1'] }),
];

/** What to say until each part of the move is picked rightly, by my turns. */
const LESSONS: (Partial<Record<keyof Move, string>> & { title: string; ready: string })[] = [
  {
    title: 'Lesson 1 of 4: play and take',
    play: 'Each turn, you play goats of one number, in any colors. Follow the ★: tap both red 1s in your hand.',
    take: 'The number that you play is how many cards you take. You played 1s, so take one: the red 2 in the row.',
    ready: 'Your two goats will start a red flock. Tap Confirm.',
  },
  {
    title: 'Lesson 2 of 4: a flock only climbs',
    play: 'A goat can join the flock of its color if its number is no lower than the top one. Play your red 2.',
    take: 'A 2 takes two cards. Take the red 3 and the red 1.',
    ready: 'Your red flock will have three goats, with a 2 on top. Tap Confirm.',
  },
  {
    title: 'Lesson 3 of 4: claim a mountain',
    play: 'Tap your red 1 and read the warning below: a lower number loses the whole flock, at a point a goat. Then play the red 3.',
    claim:
      'Mountains are your points. The red 3 needs more than three red goats, and you now have four. Tap it.',
    take: 'The claim spends your red flock. Now take three cards: both blue 1s and the green 1.',
    ready: 'Bigger mountains score more, and each goes to whoever claims it first. Tap Confirm.',
  },
  {
    title: 'Lesson 4 of 4: the hand limit',
    play: `A high number fills your hand, but you may keep only ${HAND_LIMIT} cards. Play your green 5.`,
    take: 'Take the five marked cards. That makes nine, so you must then discard one, which costs a point. Let the green 1 go.',
    ready: 'Tap Confirm.',
  },
];

export const COURSE: Course = { script: SCRIPT, lessonAt };

function lessonAt(
  { turn: number, deckCount }: Schemas['Position'],
  { turn, draft }: MyTurn,
): Lesson | null {
  const [lesson, move] = [LESSONS[(number - 1) / 2], SCRIPT[number - 1]];
  if (!turn) return null;
  if (lesson && move) {
    const picked = moveOf(turn, draft);
    const isWrong = {
      play: !sameCards(picked.play, move.play),
      claim: picked.claim?.value !== move.claim?.value,
      take: !sameCards(picked.take, move.take),
      discard: !sameCards(picked.discard, move.discard),
    };
    const part = (['play', 'claim', 'take', 'discard'] as const).find((each) => isWrong[each]);
    const advice = part ? (lesson[part] ?? lesson.take ?? '') : lesson.ready;
    const isStuck = part && nextStep(turn, draft).name === 'confirm';
    return {
      title: lesson.title,
      move,
      text: isStuck ? `For now, pick only what has a ★. ${advice}` : advice,
    };
  }
  if (number === SCRIPT.length + 2) {
    return {
      title: 'Now it is your game',
      text: 'Play on as you like, and ask for a hint at any time. The game ends when the deck runs out, and the highest score wins.',
    };
  }
  if (deckCount >= ROW_SIZE) return null;
  return {
    title: 'The end is near',
    text: `The deck has ${counted(deckCount, 'card')} left, so a ${deckCount} or more ends the game. Goats count for nothing then: claim what you can.`,
  };
}
