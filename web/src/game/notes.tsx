import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Loaded, ReadFailure } from '../controls/loaded.js';
import { useNotes } from './use-notes.js';

export function Notes({ id }: { id: string }): JSX.Element {
  const { query, text, type, saving, status } = useNotes(id);
  // Emptying the notes must not fold them away.
  const hasHadText = useRef(false);
  hasHadText.current ||= text !== '';
  return (
    <details class="panel" open={hasHadText.current || undefined}>
      <summary>My notes</summary>
      <Loaded query={{ ...query, error: saving.error ? null : query.error }}>
        {() => (
          <textarea
            aria-label="My notes"
            placeholder="Only you see these."
            rows={3}
            value={text}
            onInput={({ currentTarget }) => type(currentTarget.value)}
            onBlur={() => void saving.refetch()}
          />
        )}
      </Loaded>
      <p class="hint" role="status">
        {status}
      </p>
      <ReadFailure query={saving} />
    </details>
  );
}
