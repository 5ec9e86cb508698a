import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { HostError } from '../../platform/host-error.js';
import { END_OF_ROWS, FORMAT, type Header, isHeader, SIGNATURE } from './format.js';

/** Far beyond any row of ours. It bounds the memory that a wrong file can take. */
const LONGEST_LINE = 32 * 1024 * 1024;

const NOT_A_BACKUP = 'The file is not a goat-n-goat backup.';
const CUT_SHORT = 'The backup is cut short: its end is missing.';

/** Reads a backup once, from start to end, and says what is wrong with a bad one. */
export class BackupReader {
  private readonly gunzip = createGunzip({ chunkSize: 64 * 1024 });
  private readonly chunks: AsyncIterator<Buffer, undefined>;
  /** Always starts at the start of a line. */
  private unread = Buffer.alloc(0);
  private fault: HostError | undefined;

  constructor(input: Readable) {
    // A failure of either stream comes out of the iterator.
    this.chunks = pipeline(input, this.gunzip, () => undefined)[Symbol.asyncIterator]();
  }

  async header(): Promise<Header> {
    while (this.unread.length <= SIGNATURE.length && (await this.readMore()));
    if (!this.startsWith(`${SIGNATURE} `)) throw new HostError(NOT_A_BACKUP);
    const format = Number((await this.line()).slice(SIGNATURE.length));
    if (format > FORMAT) {
      throw new HostError(
        `The backup is in format ${format}, and this release reads up to ${FORMAT}. Upgrade goat-n-goat.`,
      );
    }
    const header = parsed(await this.line());
    if (format !== FORMAT || !isHeader(header)) throw damaged('its header cannot be read');
    return header;
  }

  /** The next table's rows, many at a time. */
  async *rows(): AsyncGenerator<Buffer> {
    while (!this.startsWith(END_OF_ROWS)) {
      const end = this.unread.indexOf(`\n${END_OF_ROWS}`);
      const lastBreak = end >= 0 ? end : this.unread.lastIndexOf('\n');
      if (lastBreak >= 0) yield this.take(lastBreak + 1);
      else if (!(await this.readMore())) throw new HostError(CUT_SHORT);
    }
    this.take(END_OF_ROWS.length);
  }

  /** Reads to the end, where the checksum is. Answers whether anything was left to read. */
  async finish(): Promise<boolean> {
    let left = false;
    do left = this.take(this.unread.length).length > 0 || left;
    while (await this.readMore());
    return left;
  }

  private async line(): Promise<string> {
    while (!this.unread.includes('\n')) {
      if (!(await this.readMore())) throw new HostError(CUT_SHORT);
    }
    return this.take(this.unread.indexOf('\n') + 1).toString();
  }

  private startsWith(text: string): boolean {
    return this.unread.toString('latin1', 0, text.length) === text;
  }

  private take(length: number): Buffer {
    const taken = this.unread.subarray(0, length);
    this.unread = this.unread.subarray(length);
    return taken;
  }

  private async readMore(): Promise<boolean> {
    if (this.fault) throw this.fault;
    if (this.unread.length > LONGEST_LINE) throw damaged('a line of it has no end');
    const { value } = await this.chunks.next().catch((error: unknown) => {
      throw (this.fault = this.explain(error as NodeJS.ErrnoException));
    });
    if (value) this.unread = Buffer.concat([this.unread, value]);
    return value !== undefined;
  }

  private explain({ code, message }: NodeJS.ErrnoException): HostError {
    if (code === 'Z_BUF_ERROR') {
      return new HostError(this.gunzip.bytesWritten === 0 ? 'The file is empty.' : CUT_SHORT);
    }
    if (code !== 'Z_DATA_ERROR') return new HostError(`Cannot read the backup: ${message}`);
    if (message === 'incorrect header check') return new HostError(NOT_A_BACKUP);
    return damaged(`gzip says "${message}"`);
  }
}

export function damaged(how: string): HostError {
  return new HostError(`The backup is damaged: ${how}.`);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
