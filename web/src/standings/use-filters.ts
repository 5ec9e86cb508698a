import { useSearchParams } from 'wouter-preact';
import type { Filled } from '../controls/form.js';

/** A form's fields, kept in the address so that Back and a reload return to the same search. */
export function useFilters(
  names: readonly string[],
): [Partial<Record<string, string>>, (filled: Filled) => Promise<void>] {
  const [search, setSearch] = useSearchParams();
  const apply = ({ text }: Filled): Promise<void> => {
    const filled = names.map((name): [string, string] => [name, text(name).trim()]);
    setSearch(filled.filter(([, value]) => value));
    return Promise.resolve();
  };
  return [Object.fromEntries(search), apply];
}
