import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Check, type Choices, Select } from '../controls/fields.js';
import type { Filled } from '../controls/form.js';
import { duration } from '../shell/words.js';

// The choices that a table and a tournament share.

const DAY = 86_400;

const CLOCKS: Choices = [
  ...[60, 600, DAY, 3 * DAY, 7 * DAY].map((seconds) => [seconds, duration(seconds)] as const),
  ['', 'No clock'],
];

export function ClockChoice(): JSX.Element {
  return <Select name="turnSeconds" label="Time for a turn" choices={CLOCKS} initial={3 * DAY} />;
}

export function RulesChoice(): JSX.Element {
  return (
    <fieldset>
      <legend>Other ways to play</legend>
      <Check name="at-least" label="A 5 takes five goats, not six" />
      <Check name="final-round" label="Everyone gets a last turn when the deck is out" />
      <Check name="by-players" label="Lower mountains with four or five players" />
    </fieldset>
  );
}

export function termsIn({ text }: Filled): Pick<Schemas['NewGame'], 'turnSeconds' | 'rules'> {
  return {
    turnSeconds: Number(text('turnSeconds')) || null,
    rules: {
      claim: text('at-least') ? 'at-least' : 'more-than',
      finalRound: Boolean(text('final-round')),
      mountains: text('by-players') ? 'by-players' : 'three-to-nine',
    },
  };
}
