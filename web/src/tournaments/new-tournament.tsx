import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { Check, type Choices, Select } from '../controls/fields.js';
import { type Filled, Form } from '../controls/form.js';
import { SIZE_CHOICES } from '../home/choices.js';
import { ClockChoice, RulesChoice, termsIn } from '../home/table-terms.js';
import { Page } from '../shell/page.js';
import { api } from '../shell/session.js';
import { DetailFields, detailsIn, ScheduleFields, scheduleIn } from './tournament-fields.js';
import { tournamentPath } from './tournament-query.js';

const FORMAT_CHOICES: Choices = [
  ['league', 'League: meet as many others as possible'],
  ['swiss', 'Swiss: meet players with similar points'],
  ['manual', 'I name the tables of each round'],
];

export function NewTournament(): JSX.Element {
  const [, navigate] = useLocation();
  const [format, setFormat] = useState('league');
  const create = async (filled: Filled): Promise<void> => {
    const { text } = filled;
    const body: Schemas['NewTournament'] = {
      ...detailsIn(filled),
      ...scheduleIn(filled),
      ...termsIn(filled),
      format: text('format') as Schemas['TournamentFormat'],
      tableSize: Number(text('tableSize')),
      final: Boolean(text('final')),
      allAtOnce: Boolean(text('allAtOnce')),
      rated: Boolean(text('isRated')),
      visibility: text('visibility') as Schemas['Visibility'],
    };
    navigate(tournamentPath((await api().post('/v1/tournaments', { body })).id));
  };
  return (
    <Page title="Organise a tournament" kind="narrow">
      <div class="panel">
        <Form action="Open it for entries" submit={create}>
          <DetailFields />
          <Select name="format" label="Format" choices={FORMAT_CHOICES} onPick={setFormat} />
          <Select name="tableSize" label="Table" choices={SIZE_CHOICES} initial={4} />
          <ScheduleFields />
          <ClockChoice />
          <Select
            name="visibility"
            label="Who may enter and watch"
            choices={[
              ['private', 'Only those who have the link'],
              ['public', 'Anyone'],
            ]}
          />
          <fieldset>
            <legend>Rounds and ratings</legend>
            {format === 'league' && (
              <Check name="allAtOnce" label="Deal every round at the start" initial />
            )}
            <Check name="final" label="End with a final of the best players" />
            {format !== 'manual' && <Check name="isRated" label="The games are rated" />}
          </fieldset>
          <RulesChoice />
        </Form>
      </div>
    </Page>
  );
}
