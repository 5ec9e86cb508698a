import { once } from 'node:events';
import { WebSocket } from 'undici';
import { atEnd } from '../support/lifetime.js';
import { GAME_NAME } from './protocol.js';

// Socket.IO's frames, by how they begin.
const [HELLO, PING, PONG] = ['0', '2', '3'];
const CONNECT = `40/${GAME_NAME},`;
const EVENT = `42/${GAME_NAME},`;

/** boardgame.io refuses a move by silence. */
const TIMEOUT_MS = 30_000;

/**
 * One player's socket. The peer's own client would parse every broadcast and run a store of its
 * own, on the cores that its server needs. This one reads only the answer that it waits for.
 */
export class Socket {
  private onFrame: ((frame: string) => void) | null = null;

  private constructor(private readonly socket: WebSocket) {
    socket.addEventListener('message', ({ data }) => {
      if (data === PING) socket.send(PONG);
      else this.onFrame?.(data as string);
    });
    atEnd(async () => {
      if (!this.isOpen) return;
      socket.close();
      await once(socket, 'close');
    });
  }

  static async open(url: string): Promise<Socket> {
    const opened = new Socket(new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`));
    await opened.frame(HELLO);
    opened.socket.send(CONNECT);
    await opened.frame(CONNECT);
    return opened;
  }

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** Emits an event, and gives the arguments of the next one of that name that contains `mark`. */
  async ask<Answer extends unknown[]>(name: string, args: unknown[], mark = ''): Promise<Answer> {
    this.socket.send(EVENT + JSON.stringify([name, ...args]));
    const frame = await this.frame(`${EVENT}["${name}"`, mark);
    return (JSON.parse(frame.slice(EVENT.length)) as unknown[]).slice(1) as Answer;
  }

  private frame(start: string, mark = ''): Promise<string> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(new Error(`boardgame.io never sent ${start}`));
      const timer = setTimeout(giveUp, TIMEOUT_MS).unref();
      this.onFrame = (frame) => {
        if (!frame.startsWith(start) || !frame.includes(mark)) return;
        clearTimeout(timer);
        this.onFrame = null;
        resolve(frame);
      };
    });
  }
}
