import { percentile } from './figures.js';

export interface Load {
  requests: number;
  seconds: number;
  p99Ms: number;
}

/** Counts a request, and notes how long it takes. */
export type Timed = <Answer>(request: () => Promise<Answer>) => Promise<Answer>;

/** Runs `work` on every lane at once, and times it from the start to the end of the last lane. */
export async function underLoad<Lane>(
  lanes: readonly Lane[],
  work: (lane: Lane, timed: Timed) => Promise<void>,
): Promise<Load> {
  const latencies: number[] = [];
  const timed: Timed = async (request) => {
    const sent = performance.now();
    const answer = await request();
    latencies.push(performance.now() - sent);
    return answer;
  };
  const started = performance.now();
  await Promise.all(lanes.map((lane) => work(lane, timed)));
  const seconds = (performance.now() - started) / 1000;
  return { requests: latencies.length, seconds, p99Ms: percentile(latencies, 0.99) };
}

/** Repeats `request` on every lane for `seconds`. It is told how many the lane has sent before. */
export function repeatFor<Lane>(
  seconds: number,
  lanes: readonly Lane[],
  request: (lane: Lane, sent: number) => Promise<unknown>,
): Promise<Load> {
  const end = performance.now() + seconds * 1000;
  return underLoad(lanes, async (lane, timed) => {
    for (let sent = 0; performance.now() < end; sent++) await timed(() => request(lane, sent));
  });
}

export function perSecond({ requests, seconds }: Load): number {
  return requests / seconds;
}
