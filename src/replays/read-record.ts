import {
  type GameEvent,
  playRecord,
  RECORD_FORMATS,
  RecordFault,
  type Rules,
  rulesFrom,
} from '../engine/index.js';
import { RecordDto } from '../games/index.js';
import { validationPipe } from '../platform/http/validation.js';
import { Problem } from '../platform/problems/problem.js';

export interface CheckedGame {
  names: readonly string[];
  rules: Rules;
  events: GameEvent[];
}

/** From parsed JSON to a game that the rules vouch for. The import and the command share it. */
export async function readRecord(json: unknown): Promise<CheckedGame> {
  refuseLaterFormat(json);
  const record = (await validationPipe()
    .transform(json, { type: 'body', metatype: RecordDto })
    .catch(countFromOne)) as RecordDto;

  try {
    return { names: record.players, rules: rulesFrom(record.rules), events: playRecord(record) };
  } catch (error) {
    throw error instanceof RecordFault ? new Problem('invalid-record', error.message) : error;
  }
}

/** Before anything else, since a later format's new fields would only look like mistakes. */
function refuseLaterFormat(json: unknown): void {
  const { format } = (json ?? {}) as { format?: unknown };
  const version = typeof format === 'string' && /^\s*goat-n-goat\/(\d{1,9})\s*$/i.exec(format)?.[1];
  if (Number(version) > RECORD_FORMATS.length) {
    const detail = `The record is in a later format, goat-n-goat/${Number(version)}. This release reads ${RECORD_FORMATS.join(' and ')}; a newer one is needed.`;
    throw new Problem('later-record-format', detail);
  }
}

/** A field's path counts from 0, and every sentence about a record counts its moves from 1. */
function countFromOne(error: unknown): never {
  if (!(error instanceof Problem)) throw error;
  const detail = error.message.replace(
    /\b(move|leaver)s\.(\d+)\./g,
    (_, item: string, index: string) => `${item} ${Number(index) + 1}: `,
  );
  throw new Problem(error.code, detail, error.extras);
}
