import type { DataSource } from 'typeorm';

// The host's levers, for outages that no server can see. Each moves game time, so every clock at once.

export async function setPaused(database: DataSource, paused: boolean): Promise<void> {
  await database.query('UPDATE heartbeat SET paused = $1', [paused]);
}

export async function extendAll(database: DataSource, ms: number): Promise<void> {
  await database.query('UPDATE heartbeat SET credit = credit + $1', [ms]);
}

export async function describeClocks(database: DataSource): Promise<string> {
  const [{ paused, count }] = await database.query<[{ paused: boolean; count: string }]>(
    'SELECT paused, (SELECT count(deadline) FROM clocks) FROM heartbeat',
  );
  return `The clocks are ${paused ? 'paused' : 'running'}. Turns with a deadline: ${count}.`;
}
