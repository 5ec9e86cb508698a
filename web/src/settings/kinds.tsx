import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { refreshChannels } from '../account/channels.js';
import { Check } from '../controls/fields.js';
import { Form } from '../controls/form.js';

type Kind = Schemas['NoticeKind'];

const KINDS: Record<Kind, string> = {
  'your-turn': 'It is my turn',
  'time-running-out': 'My time is running out',
  invited: 'I am invited',
  'game-started': 'A game starts',
  'turn-played-for-you': 'A turn is played for me',
  'game-over': 'A game ends',
  chat: 'Someone writes at my table',
  'round-started': 'A tournament or its next round starts',
  'round-closing': 'A tournament’s round is being closed',
  'tournament-over': 'A tournament ends',
};

interface Props {
  kinds: readonly Kind[];
  save: (body: Schemas['KindsChoice']) => Promise<unknown>;
}

export function Kinds({ kinds, save }: Props): JSX.Element {
  return (
    <details>
      <summary>
        Which notices ({kinds.length} of {Object.keys(KINDS).length})
      </summary>
      <Form
        look="plain"
        action="Save"
        done="Saved."
        submit={({ all }) => save({ kinds: all('kinds') as Kind[] }).then(refreshChannels)}
      >
        {Object.entries(KINDS).map(([kind, label]) => (
          <Check
            key={kind}
            name="kinds"
            value={kind}
            label={label}
            initial={kinds.includes(kind as Kind)}
          />
        ))}
      </Form>
    </details>
  );
}
