// A backup is one gzip stream, whose checksum guards all of it:
//
//   goat-n-goat backup 1      the signature and the format's number
//   {"release": ...}          the header, in one line
//   rows, then \.             for each of the header's tables, in COPY's text format
//   rows, then \.             empty, unless the backup is from before the table `jobs`
//
// Every later release must open what any earlier one wrote. A change needs a new number.

export const SIGNATURE = 'goat-n-goat backup';
export const FORMAT = 1;
/** COPY doubles every backslash in the data, so no row looks like this. */
export const END_OF_ROWS = '\\.\n';

export interface Table {
  name: string;
  columns: string[];
}

export interface Sequence {
  name: string;
  /** The last one handed out, in digits. */
  value: string;
}

export interface Header {
  release: string;
  takenAt: string;
  /** They stand for the schema: a backup holds no SQL. */
  migrations: string[];
  tables: Table[];
  sequences: Sequence[];
}

export function isHeader(json: unknown): json is Header {
  const { release, takenAt, migrations, tables, sequences } = fieldsOf(json);
  return (
    isText(release) &&
    isText(takenAt) &&
    !isNaN(Date.parse(takenAt)) &&
    isListOf(migrations, isText) &&
    isListOf(tables, isTable) &&
    isListOf(sequences, isSequence)
  );
}

function isTable(json: unknown): boolean {
  const { name, columns } = fieldsOf(json);
  return isText(name) && isListOf(columns, isText);
}

function isSequence(json: unknown): boolean {
  const { name, value } = fieldsOf(json);
  return isText(name) && isText(value);
}

/** Messages quote these, and a terminal would obey control characters. */
function isText(json: unknown): json is string {
  return typeof json === 'string' && /^\P{Cc}{1,200}$/u.test(json);
}

function isListOf(json: unknown, isItem: (item: unknown) => boolean): boolean {
  return Array.isArray(json) && json.every(isItem);
}

function fieldsOf(json: unknown): Record<string, unknown> {
  return Object(json) as Record<string, unknown>;
}
