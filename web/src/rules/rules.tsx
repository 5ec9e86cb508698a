import type { Schemas } from 'goat-n-goat/client';
import type { ComponentChildren, JSX } from 'preact';
import { Link } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { Landscape } from '../art/landscape.js';
import { Peak } from '../art/peak.js';
import { CardFace, Chips, Flock, HiddenChips, MountainChip } from '../art/pieces.js';
import { Page, Panel } from '../shell/page.js';

export function Rules(): JSX.Element {
  return (
    <Page title="How to play" kind="narrow">
      <Landscape />
      <p>
        Gather goats into flocks, and trade big flocks for mountains. Your score is the sum of your
        mountains, less one for every goat that you lose. A turn has four steps.
      </p>
      <p>
        <Link href={PAGES.learn}>Learn by playing a guided game</Link>, or read on. Later, see the{' '}
        <Link href={PAGES.strategy}>tips for playing well</Link>.
      </p>
      <Panel title="1. Play goats of one number">
        <p>Play one or more, in any colors. Each joins your flock of its color.</p>
        <Picture caption="Two 2s, one for the red flock and one for the blue.">
          {faces('R2', 'B2')}
        </Picture>
        <p>
          A flock only climbs. Play a lower number than the one on top, and the goats that were
          there run off as penalty cards.
        </p>
        <Picture caption="A 1 on a 3 loses three red goats, and starts the flock anew.">
          <Flock color="red" numbers={[1, 2, 3]} /> + {faces('R1')} →{' '}
          <Flock color="red" numbers={[1]} /> <span class="penalties">−3</span>
        </Picture>
      </Panel>
      <Panel title="2. Claim a mountain, if you wish">
        <p>
          Give up a whole flock for one mountain of its color. The flock must have more goats than
          the mountain is worth. Each mountain goes only once.
        </p>
        <Picture caption="Five blue goats can claim the blue 4.">
          <Flock color="blue" numbers={[1, 1, 2, 2, 3]} /> →{' '}
          <span class="blue">
            <Peak value={4} />
          </span>
        </Picture>
      </Panel>
      <Panel title="3. Take from the row">
        <p>
          Take as many cards as the number that you played, however many goats you played. The row
          is then filled up to six.
        </p>
        <Picture caption="Playing a 3 takes three cards.">
          {faces('G3')} → {faces('R1', 'G4', 'B1')}
        </Picture>
      </Panel>
      <Panel title="4. Keep eight at most">
        <p>
          Discard any more than that, face down. They are penalty cards too, so high numbers have
          their price.
        </p>
      </Panel>
      <Panel title="The end">
        <p>
          Two players go through the deck once. With more, the spent flocks are shuffled for a
          second pass. The turn that draws the last card ends the game, and goats still in flocks or
          hands count nothing.
        </p>
        <p>Each color has ten 1s, eight 2s, five 3s, three 4s and two 5s.</p>
      </Panel>
      <Panel title="Reading the table">
        <ul class="story">
          <li>
            <Flock color="green" numbers={[1, 2, 2, 2]} /> A green flock of four, with a 2 on top.
          </li>
          <li>
            <Chips cards={['R1', 'B3']} /> <HiddenChips count={2} /> A hand: the cards that everyone
            saw taken, and two unknown ones.
          </li>
          <li>
            <MountainChip mountain={{ color: 'red', value: 5 }} /> <span class="penalties">−2</span>{' '}
            A claimed mountain, and two penalty cards.
          </li>
          <li>
            By keyboard, Tab leads through the steps and Space picks. In a replay, ← and → step.
          </li>
          <li>If your time runs out, a stand-in plays that turn for you.</li>
        </ul>
      </Panel>
      <p class="hint">
        Goat ’n’ Goat was designed by Hisashi Hayashi and published by OKAZU brand. This site is
        unofficial. Its rules follow the game’s published description. Reviews of the printed game
        supplied the card counts, the opening hands, one whole flock for one mountain a turn, and
        the reshuffle. Face-down discards and the exact moment of the end are our rulings. Where
        reviews and description disagree, a table can choose.
      </p>
    </Page>
  );
}

function faces(...cards: Schemas['Card'][]): JSX.Element[] {
  return cards.map((card) => <CardFace key={card} card={card} />);
}

function Picture({
  caption,
  children,
}: {
  caption: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <figure class="picture">
      <div>{children}</div>
      <figcaption class="hint">{caption}</figcaption>
    </figure>
  );
}
