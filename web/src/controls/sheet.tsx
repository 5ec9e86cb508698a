import type { ComponentChildren, JSX } from 'preact';

/** A table that scrolls sideways by itself where it does not fit, by keyboard too. */
export function Sheet({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="sheet" role="group" aria-label={label} tabIndex={0}>
      <table>{children}</table>
    </div>
  );
}
