import type { JSX } from 'preact';
import { Field, TextArea } from '../controls/fields.js';
import type { Filled } from '../controls/form.js';
import type { Tournament } from './tournament-query.js';

// The settings that are chosen at first, and can be changed later.

export function DetailFields({ of }: { of?: Tournament }): JSX.Element {
  return (
    <>
      <Field name="name" label="Name" defaultValue={of?.name} autocomplete="off" maxLength={80} />
      <TextArea name="description" label="Description" initial={of?.description} most={2000} />
    </>
  );
}

export function detailsIn({ text }: Filled): { name: string; description: string } {
  return { name: text('name'), description: text('description') };
}

export function ScheduleFields({ of }: { of?: Tournament }): JSX.Element {
  // Swedish writes a local time in the order that this field expects.
  const start = of?.startsAt ? new Date(of.startsAt).toLocaleString('sv').slice(0, 16) : undefined;
  return (
    <>
      <Field
        name="rounds"
        label="Rounds"
        type="number"
        defaultValue={String(of?.rounds ?? 5)}
        hint="Each player gets one game a round."
      />
      <Field
        name="startsAt"
        label="Start by itself on"
        type="datetime-local"
        required={false}
        defaultValue={start}
        hint="Leave it empty to start it yourself."
      />
    </>
  );
}

export function scheduleIn({ text }: Filled): { rounds: number; startsAt: string | null } {
  return {
    rounds: Number(text('rounds')),
    startsAt: text('startsAt') ? new Date(text('startsAt')).toISOString() : null,
  };
}
