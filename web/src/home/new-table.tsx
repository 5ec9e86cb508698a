import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Choices, Select } from '../controls/fields.js';
import { type Filled, Form } from '../controls/form.js';
import { useGoToGame } from '../game/game-query.js';
import { Page } from '../shell/page.js';
import { api } from '../shell/session.js';
import { BOT_CHOICES, SIZE_CHOICES } from './choices.js';
import { ClockChoice, RulesChoice, termsIn } from './table-terms.js';

const ADMISSIONS: Choices = [
  ['private', 'Only those I invite'],
  ['public', 'Anyone'],
  ['rated', 'Anyone, and the game is rated'],
];

export function NewTable(): JSX.Element {
  const [size, setSize] = useState(2);
  const goToGame = useGoToGame();
  return (
    <Page title="Open a table" kind="narrow">
      <div class="panel">
        <Form
          action="Open the table"
          submit={(filled) =>
            api()
              .post('/v1/games', { body: wishIn(filled) })
              .then(goToGame)
          }
        >
          <Select
            name="players"
            label="Table"
            choices={SIZE_CHOICES}
            onPick={(value) => setSize(Number(value))}
          />
          {Array.from({ length: size - 1 }, (_, at) => (
            <Select
              key={at}
              name="bots"
              label={`Opponent ${at + 1}`}
              choices={[['', 'A person'], ...BOT_CHOICES]}
            />
          ))}
          <ClockChoice />
          <Select name="admission" label="Who may join and watch" choices={ADMISSIONS} />
          <RulesChoice />
        </Form>
      </div>
    </Page>
  );
}

function wishIn(filled: Filled): Schemas['NewGame'] {
  const { text, all } = filled;
  return {
    players: Number(text('players')),
    bots: all('bots').filter(Boolean) as Schemas['BotLevel'][],

    visibility: text('admission') === 'private' ? 'private' : 'public',
    rated: text('admission') === 'rated',
    ...termsIn(filled),
  };
}
