import 'reflect-metadata';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { viewEvent } from '../engine/index.js';
import { tell } from '../games/index.js';
import { HostError } from '../platform/host-error.js';
import { readJsonObject } from '../platform/http/json-body.js';
import { Problem } from '../platform/problems/problem.js';
import { readRecord } from '../replays/read-record.js';

/** Tells the story of the record in `file`, or on standard input if that is "-". */
export async function replayFile(file: string): Promise<void> {
  const bytes = await (file === '-' ? buffer(process.stdin) : readFile(file)).catch(
    (error: unknown) => {
      throw new HostError(`Cannot read the record: ${(error as Error).message}`);
    },
  );
  try {
    const { names, events } = await readRecord(readJsonObject(bytes, 'the record'));
    for (const event of events) {
      const turn = event.type === 'turn-played' ? `${event.turn}.` : '';
      console.log(`${turn.padStart(4)} ${tell(viewEvent(event, 'all'), names)}`);
    }
  } catch (error) {
    // The message may quote the file, and a terminal would obey its control characters.
    throw error instanceof Problem ? new HostError(error.message.replace(/\p{Cc}+/gu, ' ')) : error;
  }
}
