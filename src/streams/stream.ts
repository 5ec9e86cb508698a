import type { ServerResponse } from 'node:http';

/** A league's start brings a turn in each of up to fifty games at once, each with its whole position. */
const MOST_UNSENT_BYTES = 1024 * 1024;

/** Reads the database, sends what is new, and says whether more may come. */
export type Feed = (stream: Stream) => Promise<boolean>;

/** One reader of server-sent events. It queues nothing: whatever it is owed is in the database. */
export class Stream {
  private looking = false;
  private lookAgain = false;
  private wasBehind = false;

  constructor(
    private readonly response: ServerResponse,
    private readonly feed: Feed,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  send(data: object, id?: number): void {
    this.write(`${id === undefined ? '' : `id: ${id}\n`}data: ${JSON.stringify(data)}\n\n`);
  }

  /** However many wake-ups come during a look, one more look answers them all. */
  readonly wake = (): void => {
    this.lookAgain = true;
    if (!this.looking) void this.look();
  };

  /** Keeps proxies from closing a quiet stream, and makes up for any lost wake-up. */
  beat(): void {
    const isBehind = this.response.writableLength > 0;
    if (isBehind && this.wasBehind) this.response.destroy();
    this.wasBehind = isBehind;
    this.write(':\n\n');
    this.wake();
  }

  /** A stalled reader would never take the last bytes, and would hold the socket. */
  end(): void {
    const { socket } = this.response;
    this.response.end();
    socket?.setTimeout(1000, () => socket.destroy());
  }

  private get isOpen(): boolean {
    return !this.response.writableEnded && !this.response.destroyed;
  }

  private write(text: string): void {
    if (!this.isOpen) return;
    if (this.response.writableLength > MOST_UNSENT_BYTES) this.response.destroy();
    else this.response.write(text);
  }

  private async look(): Promise<void> {
    this.looking = true;
    try {
      while (this.lookAgain && this.isOpen) {
        this.lookAgain = false;
        if (!(await this.feed(this))) this.end();
      }
    } catch (error) {
      this.onFailure(error);
    }
    this.looking = false;
  }
}
