import { Readable } from 'node:stream';
import { Injectable, StreamableFile } from '@nestjs/common';
import type { Caller } from '../accounts/caller.js';
import { GameListService, showRecord, statusOf } from '../games/index.js';
import { JSON_LINES } from '../platform/http/route.js';
import { Log } from '../platform/log.js';
import { type Limit, Throttle } from '../platform/throttle/throttle.js';

const DOWNLOADS: Limit = { of: 'downloads of all your records', most: 20, seconds: 60 * 60 };

@Injectable()
export class MyRecordsService {
  constructor(
    private readonly games: GameListService,

    private readonly throttle: Throttle,
    private readonly log: Log,
  ) {}

  /** Reads a page at a time, and only as fast as the client does. */
  async download(me: Caller): Promise<StreamableFile> {
    await this.throttle.enforce(DOWNLOADS, me.id);
    const lines = Readable.from(this.lines(me), { objectMode: false });
    lines.on('error', (error) => this.log.error('A download of records broke off.', error));
    return new StreamableFile(lines, {
      type: JSON_LINES,
      disposition: 'attachment; filename="goat-n-goat.ndjson"',
    });
  }

  private async *lines(me: Caller): AsyncGenerator<string> {
    for await (const page of this.games.allOf(me.id)) {
      const finished = page.flatMap(({ game }) =>
        game && statusOf(game) === 'finished' ? game : [],
      );
      yield finished.map((game) => `${JSON.stringify(showRecord(game))}\n`).join('');
    }
  }
}
