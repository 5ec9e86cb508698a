import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { Page, Panel } from '../shell/page.js';

// `npm run bench:strategy` gives the figures.
const TIPS = [
  {
    title: 'Let a flock grow',
    tip: 'A claim spends the whole flock, and a big mountain gives more points for each goat. While the top number is low and you hold goats that fit, wait.',
    habit: 'claimed whenever it could',
    wins: 25,
  },
  {
    title: 'Do not wait only for the highest peaks',
    tip: 'Once a 4 or a 5 is on top, few goats can join. Claim what the flock can reach before you have to play under it.',
    habit: 'claimed nothing under 7',
    wins: 0.4,
  },
  {
    title: 'Give up a small flock',
    tip: 'One or two goats under a high number block a whole color. Losing them costs a point or two, and frees your low cards.',
    habit: 'never gave up a flock by choice',
    wins: 38,
  },
  {
    title: 'Hold a goat back',
    tip: 'You need not play every card of a number. Keep one in hand if it would lose a flock, or close one that could still grow.',
    habit: 'always played every card of its number',
    wins: 11,
  },
  {
    title: 'Take what fits',
    tip: 'The lowest cards are not always the best. Look for goats that can join your flocks, and for sets of one number that go in one turn.',
    habit: 'always took the lowest cards',
    wins: 5,
  },
  {
    title: 'Count before you end the game',
    tip: 'The last card of the deck ends it. If you are behind and have a claim to come, play a low number and keep the game alive.',
    habit: 'ended the game whenever it could',
    wins: 45,
  },
];

export function Strategy(): JSX.Element {
  return (
    <Page title="Tips for playing well" kind="narrow">
      <p>
        To check each tip, the medium bot was given the opposite habit and played 400 games against
        itself without it. An even match would be 50%.
      </p>
      {TIPS.map(({ title, tip, habit, wins }) => (
        <Panel key={title} title={title}>
          <p>{tip}</p>
          <p class="hint">
            The bot that {habit} won {wins}%.
          </p>
        </Panel>
      ))}
      <Link href={PAGES.practice} class="button primary">
        Try them in a practice game
      </Link>
    </Page>
  );
}
