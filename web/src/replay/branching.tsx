import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Check, Select } from '../controls/fields.js';
import { type Filled, Form } from '../controls/form.js';
import { useGoToGame } from '../game/game-query.js';
import { BOT_CHOICES } from '../home/choices.js';
import { api, at } from '../shell/session.js';
import { namesAt } from '../shell/words.js';

interface Props {
  game: Schemas['Game'];
  turns: number;
  isOver: boolean;
}

/** Each bot keeps its seat and its level, and a medium one takes the seat of any other person. */
export function sameSeats({ players }: Schemas['Game'], mine: number): Schemas['BranchSeat'][] {
  return players.map(({ bot }, seat) => (seat === mine ? 'me' : (bot ?? 'medium')));
}

export function Branching({ game, turns, isOver }: Props): JSX.Element {
  const goToGame = useGoToGame();
  const hasBots = game.players.some(({ bot }) => bot);
  const branch = async ({ text }: Filled): Promise<void> => {
    const others = text('others') as Schemas['BranchSeat'] | '';
    const mine = Number(text('mine'));
    const body: Schemas['NewBranch'] = {
      turns,
      seats: others
        ? game.players.map((_, seat) => (seat === mine ? 'me' : others))
        : sameSeats(game, mine),
      deck: text('same') ? 'same' : 'shuffled',
      turnSeconds: others === 'open' ? undefined : null,
    };
    goToGame(await api().post('/v1/games/{id}/branches', { ...at(game.id), body }));
  };
  return (
    <details class="panel">
      <summary>Play on from here</summary>
      {isOver ? (
        <p class="hint">Step back to the moment that you would like to play again.</p>
      ) : (
        <Form
          action={turns === 0 ? 'Play on from the deal' : `Play on after turn ${turns}`}
          submit={branch}
        >
          <Select
            name="mine"
            label="In the seat of"
            initial={game.you ?? 0}
            choices={namesAt(game).map((name, seat) => [seat, name])}
          />
          <Select
            name="others"
            label="Against"
            initial={hasBots ? '' : 'medium'}
            choices={[
              ...(hasBots ? [['', 'The same bots'] as const] : []),
              ...BOT_CHOICES,
              ['open', 'Friends'],
            ]}
          />
          <Check name="same" label="Keep the deck in the same order" />
        </Form>
      )}
    </details>
  );
}
