import { useMutation, useQuery } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import { useEffect, useState } from 'preact/hooks';
import type { Read } from '../controls/loaded.js';
import { queries } from '../shell/queries.js';
import { api, at, isStatus } from '../shell/session.js';
import { mergeNotes } from './merge-notes.js';
import { useUnsent } from './unsent.js';

/** A pause in typing saves too, since a field keeps its focus when a phone is put away. */
const PAUSE_MS = 1000;

/** Text that the server does not have yet, and the stored text that it was typed over. */
interface Edit {
  base: string;
  text: string;
}

interface MyNotes {
  query: Read<Schemas['Notes']>;
  text: string;
  type: (text: string) => void;
  saving: Omit<Read<unknown>, 'data'>;
  status: string;
}

export function useNotes(id: string): MyNotes {
  const queryKey = ['notes', id];
  const read = (): Promise<Schemas['Notes']> => api().get('/v1/games/{id}/notes', at(id));
  const query = useQuery({ queryKey, queryFn: read });
  const [unsent, changeUnsent] = useUnsent(`edit of the notes in ${id}`);
  const [wasMerged, setWasMerged] = useState(false);
  const change = (next: (edit: Edit | null) => Edit | null): Edit | null => {
    let edit: Edit | null = null;
    changeUnsent((kept) => (edit = next(editIn(kept))) && JSON.stringify(edit));
    return edit;
  };

  const save = async (): Promise<void> => {
    const sent = change((edit) => edit);
    if (!sent) return;
    try {
      const body = { text: sent.text, replaces: sent.base };
      const notes = await api().put('/v1/games/{id}/notes', { ...at(id), body });
      await queries.cancelQueries({ queryKey });
      queries.setQueryData(queryKey, notes);
      change((edit) => (edit && edit.text !== sent.text ? { ...edit, base: notes.text } : null));
    } catch (error) {
      if (!isStatus(error, 409)) throw error;
      const { text: theirs } = await read();
      change((edit) => {
        const text = mergeNotes(sent.base, edit?.text ?? '', theirs);
        if (text !== edit?.text) setWasMerged(true);
        return { base: theirs, text };
      });
      await save();
    }
  };
  // One at a time, so that each save knows what the one before it stored.
  const { mutate, error, isSuccess } = useMutation({
    scope: { id: `notes ${id}` },
    mutationFn: save,
  });
  useEffect(() => {
    if (unsent === null) return;
    const timer = setTimeout(mutate, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [unsent, mutate]);

  // The query hears of a save a moment late, and its old text would move the caret.
  const stored = queries.getQueryData<Schemas['Notes']>(queryKey)?.text ?? '';
  const saved = wasMerged ? 'Saved, along with what you wrote on another device.' : 'Saved.';
  return {
    query,
    text: editIn(unsent)?.text ?? stored,
    type: (text) => change((edit) => ({ base: edit?.base ?? stored, text })),
    saving: { error, refetch: () => Promise.resolve().then(() => mutate()) },
    status: isSuccess && unsent === null ? saved : '',
  };
}

function editIn(kept: string | null): Edit | null {
  return JSON.parse(kept ?? 'null') as Edit | null;
}
