import { Pool } from 'undici';

export interface Flood {
  url: string;
  request: { method: string; path: string; headers: Record<string, string>; body: string | null };
  /** How many are in flight at all times. */
  width: number;
  seconds: number;
}

/** Sends one request over and over, whatever the answers say. Answers with their count by status. */
export async function flood({
  url,
  request,
  width,
  seconds,
}: Flood): Promise<Record<string, number>> {
  const pool = new Pool(url, { connections: width });
  const statuses: Record<string, number> = {};
  let isOver = false;
  const senders = Array.from({ length: width }, async () => {
    while (!isOver) {
      const { statusCode, body } = await pool.request(request);
      statuses[statusCode] = (statuses[statusCode] ?? 0) + 1;
      await body.dump({ limit: Number.MAX_SAFE_INTEGER });
    }
  }).map((sender) => sender.catch(() => null));
  await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  isOver = true;
  await pool.destroy();
  await Promise.all(senders);
  return statuses;
}
