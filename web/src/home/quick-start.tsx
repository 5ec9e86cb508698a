import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { Select } from '../controls/fields.js';
import { Form } from '../controls/form.js';
import { useGoToGame } from '../game/game-query.js';
import { Panel } from '../shell/page.js';
import { api } from '../shell/session.js';
import { BOT_CHOICES, SIZE_CHOICES } from './choices.js';

export function QuickStart(): JSX.Element {
  const goToGame = useGoToGame();
  const open = (body: Schemas['NewGame']): Promise<void> =>
    api().post('/v1/games', { body }).then(goToGame);
  return (
    <Panel title="A new game">
      <div class="quick-start">
        <Form
          inline
          action="Play a bot"
          submit={({ text }) =>
            open({ players: 2, bots: [text('level') as Schemas['BotLevel']], turnSeconds: null })
          }
        >
          <Select name="level" label="Opponent" choices={BOT_CHOICES} />
        </Form>
        <Form
          inline
          action="Invite friends"
          submit={({ text }) => open({ players: Number(text('players')) })}
        >
          <Select name="players" label="Table" choices={SIZE_CHOICES} />
        </Form>
      </div>
      <Link href={PAGES.newTable}>More choices: clock, rules, public tables</Link>{' '}
      <Link href={PAGES.practice}>Practice with hints</Link>{' '}
      <Link href={PAGES.bots}>Challenge a bot that a player has written</Link>
    </Panel>
  );
}
