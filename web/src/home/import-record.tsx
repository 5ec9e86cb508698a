import { useMutation } from '@tanstack/preact-query';
import { ProblemError, type Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Refusal } from '../controls/refusal.js';
import { useGoToGame } from '../game/game-query.js';
import { Panel } from '../shell/page.js';
import { api } from '../shell/session.js';

/** Takes a file that is chosen, or dropped anywhere on the page. */
export function ImportRecord(): JSX.Element {
  const { mutate, error } = useMutation({
    // The bytes go as they are, so that the server says what is wrong with them.
    mutationFn: (file: File) =>
      api()
        .post('/v1/records', { body: {} as Schemas['GameRecord'], bodySerializer: () => file })
        .catch(inPlainWords),
    onSuccess: useGoToGame(),
  });
  useEffect(() => {
    const controller = new AbortController();
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) mutate(file);
    };
    addEventListener('dragover', take, controller);
    addEventListener('drop', take, controller);
    return () => controller.abort();
  }, [mutate]);
  return (
    <Panel title="Import a game">
      <label class="drop">
        Drop a downloaded game here, or <u>choose its file</u>.
        <input
          class="spoken"
          type="file"
          accept=".json,application/json"
          onChange={({ currentTarget }) => {
            if (currentTarget.files?.[0]) mutate(currentTarget.files[0]);
            // Or choosing the same file again, once mended, would do nothing.
            currentTarget.value = '';
          }}
        />
      </label>
      <Refusal error={error} />
    </Panel>
  );
}

/** The API names the field at fault, which tells a player nothing. */
function inPlainWords(error: unknown): never {
  const [fault] = error instanceof ProblemError ? error.errors : [];
  if (!fault) throw error;
  const move = /^moves\.(\d+)/.exec(fault.field)?.[1];
  if (move) throw new Error(`This file is damaged: move ${Number(move) + 1} cannot be read.`);
  if (fault.message.includes('not JSON'))
    throw new Error('This file is not JSON, or it is cut short. Download the game again.');
  throw new Error('This file is not a game as the Download button saves it.');
}
