import { once } from 'node:events';
import {
  type AddressInfo,
  connect,
  createServer,
  type NetConnectOpts,
  type Socket,
} from 'node:net';
import { atEnd } from '../../bench/support/lifetime.js';

/** A loopback port that is ours for the whole run, and a wire that can be cut or stalled. */
export class Proxy {
  /** With none, new connections are reset: a dead server's port may soon be someone else's. */
  target: NetConnectOpts | null = null;
  private readonly listener = createServer((near) => this.accept(near));
  private readonly links = new Set<{ near: Socket; far: Socket }>();
  /** During a stall, what has arrived and is still to be passed on, in order. */
  private held: (() => void)[] | null = null;

  static async open(): Promise<Proxy> {
    const proxy = new Proxy();
    await once(proxy.listener.listen(0, '127.0.0.1'), 'listening');
    atEnd(() => {
      proxy.cut();
      return once(proxy.listener.close(), 'close');
    });
    return proxy;
  }

  get address(): string {
    return `127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  /** Until they are cut, the open connections carry requests but lose their answers. */
  loseAnswers(): void {
    for (const { far } of this.links) far.removeAllListeners('data');
  }

  cut(): void {
    for (const { near, far } of this.links) {
      // Node cannot reset a socket that is already closing.
      if (near.writable) near.resetAndDestroy();
      else near.destroy();
      far.destroy();
    }
  }

  /** Holds every byte and every hang-up, both ways, as a network that has gone quiet does. */
  stall(): void {
    this.held ??= [];
  }

  resume(): void {
    const held = this.held ?? [];
    this.held = null;
    for (const pass of held) pass();
  }

  private accept(near: Socket): void {
    near.on('error', () => undefined);
    if (!this.target) return void near.resetAndDestroy();
    const far = connect(this.target).on('error', () => undefined);
    const link = { near, far };
    this.links.add(link);
    near.on('close', () => this.links.delete(link));
    this.relay(near, far);
    this.relay(far, near);
  }

  private relay(from: Socket, to: Socket): void {
    const pass = (step: () => void): void => (this.held ? void this.held.push(step) : step());
    from.setNoDelay();
    from.on('data', (bytes) => pass(() => to.write(bytes)));
    from.on('close', () => pass(() => to.destroySoon()));
  }
}
