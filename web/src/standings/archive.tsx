import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import { Field, Select } from '../controls/fields.js';
import { Form } from '../controls/form.js';
import { Paged, Rows } from '../controls/loaded.js';
import { leaversOf } from '../game/outcome.js';
import { SIZE_CHOICES } from '../home/choices.js';
import { Page } from '../shell/page.js';
import { api, isStatus, me } from '../shell/session.js';
import { gamePath } from '../shell/site.js';
import { dateOf, listed, nameOf, placeOf } from '../shell/words.js';
import { PlayersLike } from './find-player.js';
import { useFilters } from './use-filters.js';

export function ArchivePage(): JSX.Element {
  return (
    <Page title="Finished games" kind="narrow">
      <div class="panel">
        <Archive />
      </div>
    </Page>
  );
}

export function Archive({ of }: { of?: Schemas['User'] }): JSX.Element {
  const [path] = useLocation();
  const [filters, apply] = useFilters(['name', 'size', 'from', 'to']);
  const { name, size, from, to } = filters;
  const query = {
    ...(of ? { player: of.id, opponent: name } : { player: name }),
    size: Number(size) || undefined,
    since: startOf(from, 0),
    before: startOf(to, 1),
    limit: 20,
  };
  const [unknownName, setUnknownName] = useState<string>();
  const page = (cursor?: string): Promise<Schemas['ArchivedGamePage']> =>
    api()
      .get('/v1/archive', { params: { query: { ...query, cursor } } })
      .catch((error: unknown) => {
        if (isStatus(error, 404)) setUnknownName(name);
        throw error;
      });
  return (
    <>
      <Form key={JSON.stringify(filters)} inline look="plain" action="Find" submit={apply}>
        <Field
          name="name"
          label={of ? 'Opponent' : 'Player'}
          defaultValue={name}
          required={false}
          autocomplete="off"
        />
        <Select
          name="size"
          label="Table"
          initial={Number(size)}
          choices={[['', 'Any size'], ...SIZE_CHOICES]}
        />
        <Field name="from" label="Ended from" type="date" defaultValue={from} required={false} />
        <Field name="to" label="Ended up to" type="date" defaultValue={to} required={false} />
      </Form>
      {name && name === unknownName && me.value ? (
        <>
          <h3>Which player do you mean?</h3>
          <PlayersLike
            name={name}
            pathOf={(user) =>
              `${path}?${new URLSearchParams({ ...filters, name: user.name }).toString()}`
            }
          />
        </>
      ) : (
        <Paged queryKey={['archive', query]} page={page}>
          {(games) => (
            <Rows none="No finished game was found.">
              {games.map((game) => (
                <ArchivedRow key={game.id} game={game} of={of} />
              ))}
            </Rows>
          )}
        </Paged>
      )}
    </>
  );
}

/** Midnight where the reader is, so many days after a date. */
function startOf(date: string | undefined, daysLater: number): string | undefined {
  const day = new Date(`${date ?? ''}T00:00`);
  return Number.isNaN(day.setDate(day.getDate() + daysLater)) ? undefined : day.toISOString();
}

function ArchivedRow({
  game: { id, players, endedAt, rated },
  of,
}: {
  game: Schemas['ArchivedGame'];
  of?: Schemas['User'];
}): JSX.Element {
  const place = players.find((player) => player.id === of?.id)?.place;
  const ranked = players.toSorted((a, b) => a.place - b.place);
  const winners = listed(ranked.filter((player) => player.place === 1).map(nameOf));
  return (
    <li>
      <Link href={gamePath(id)} class="row">
        <span>
          <b>{ranked.map((player) => `${nameOf(player)} ${player.score}`).join(', ')}</b>
          <span class="hint">
            {[
              `${winners} won`,
              ...leaversOf(players),
              dateOf(endedAt),
              ...(rated ? ['rated'] : []),
            ].join(' · ')}
          </span>
        </span>
        {place && placeOf(place)}
      </Link>
    </li>
  );
}
