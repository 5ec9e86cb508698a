import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { type Choices, Select } from '../controls/fields.js';
import { type Filled, Form } from '../controls/form.js';
import { BOT_CHOICES } from '../home/choices.js';
import { Page, Panel } from '../shell/page.js';
import { newLocalGame, shown } from './local-game.js';
import { LocalTable } from './local-table.js';
import { useKeptGame } from './use-local-game.js';

const SEATS = [2, 3, 4, 5];
const OR_NOBODY: Choices = [['', 'Nobody'], ...BOT_CHOICES];

export function Practice(): JSX.Element {
  const [local, keep] = useKeptGame('practice game');
  const begin = ({ text }: Filled): Promise<void> => {
    keep(newLocalGame(SEATS.flatMap((seat) => text(`seat${seat}`) || []) as Schemas['BotLevel'][]));
    scrollTo(0, 0);
    return Promise.resolve();
  };
  const isUnderWay = local && local.events.length > 1 && !shown(local).result;
  const form = (
    <Panel title="A new practice game">
      <p class="hint">
        It is played in this browser, with hints and undo, and needs no account and no connection.
      </p>
      <Form
        action="Deal"
        submit={begin}
        ask={isUnderWay ? 'Give up the game that is under way?' : undefined}
      >
        {SEATS.map((seat, at) => (
          <Select
            key={seat}
            name={`seat${seat}`}
            label={`Seat ${seat}`}
            initial={local?.bots[at]}
            choices={at === 0 ? BOT_CHOICES : OR_NOBODY}
          />
        ))}
      </Form>
      <Link href={PAGES.strategy}>Tips for playing well</Link>
    </Panel>
  );
  return (
    <Page title="Practice" kind={local ? 'bare' : 'narrow'}>
      {local ? (
        <LocalTable local={local} onChange={keep}>
          {form}
        </LocalTable>
      ) : (
        form
      )}
    </Page>
  );
}
