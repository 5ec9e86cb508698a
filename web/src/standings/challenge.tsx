import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Check } from '../controls/fields.js';
import { type Filled, Form } from '../controls/form.js';
import { useGoToGame } from '../game/game-query.js';
import { ClockChoice, RulesChoice, termsIn } from '../home/table-terms.js';
import { api } from '../shell/session.js';
import { nameOf } from '../shell/words.js';

export function Challenge({ user }: { user: Schemas['User'] }): JSX.Element {
  const goToGame = useGoToGame();
  const challenge = (filled: Filled): Promise<void> => {
    const rated = Boolean(filled.text('isRated'));
    const body: Schemas['NewGame'] = {
      ...termsIn(filled),
      players: 2,
      invited: [user.id],
      rated,
      visibility: rated ? 'public' : 'private',
    };
    return api().post('/v1/games', { body }).then(goToGame);
  };
  return (
    <details class="panel">
      <summary>Challenge {nameOf(user)}</summary>
      <Form action="Send the challenge" submit={challenge}>
        <ClockChoice />
        <Check name="isRated" label="Rated, and open for anyone to watch" initial />
        <RulesChoice />
      </Form>
    </details>
  );
}
