import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Action } from './action.js';
import { useFieldId } from './use-field-id.js';

export function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  const id = useFieldId();
  const input = useRef<HTMLInputElement>(null);
  const select = (): void => input.current?.select();
  return (
    <div class="inline">
      <div class="field">
        <label for={id}>{label}</label>
        <input id={id} ref={input} readOnly value={text} onFocus={select} />
      </div>
      {/* Browsers keep the clipboard from pages on plain HTTP. */}
      {isSecureContext && (
        <Action run={() => navigator.clipboard.writeText(text)} done="Copied.">
          Copy
        </Action>
      )}
    </div>
  );
}
