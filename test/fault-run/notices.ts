import type { Database } from './database.js';
import type { Game } from './game.js';
import { type Logged, readLogs } from './logs.js';
import type { Arrival } from './receiver.js';
import type { Report } from './report.js';
import { until } from '../../bench/support/until.js';

/** Ends the leases of dead servers at once. A live server's job runs twice, which does no harm. */
const HURRY = `
  UPDATE jobs SET due_at = now() WHERE id IN (
    SELECT id FROM jobs WHERE attempts > 0 AND due_at < now() + interval '28 seconds' FOR UPDATE SKIP LOCKED
  )`;

interface Notice extends Omit<Arrival, 'id'> {
  version: number | undefined;
}

interface Owed extends Notice {
  /** A notice that has since ceased to hold may be dropped. */
  isDue: boolean;
}

/** Holds what the webhooks got against what the logs call for. */
export class Notices {
  private readonly missed = new Set<string>();

  constructor(
    private readonly database: Database,
    private readonly games: readonly Game[],
    private readonly arrivals: readonly Arrival[],
    private readonly report: Report,
    private readonly hurries: boolean,
  ) {}

  /** For when the players and the clocks have stopped, so that each waiting turn stays due. */
  async checkWaitingTurns(): Promise<void> {
    const due = await this.waitForDue();
    const turns = due.filter(({ kind }) => kind === 'your-turn');
    this.report.count('Notices due: your-turn, when the load stopped', turns.length);
  }

  async checkAll(): Promise<void> {
    for (const { kind } of await this.waitForDue()) {
      this.report.count(`Notices due: ${kind}`);
    }
    const arrived = await this.arrived();
    const owed = new Set((await this.owed()).map(nameOf));
    for (const [name, ids] of arrived) {
      if (!owed.has(name)) this.report.breach(`The ${name} has no cause in the log.`);
      if (new Set(ids).size > 1) this.report.breach(`The ${name} came under several ids.`);
      this.report.count('Notices received: distinct');
      this.report.count('Notices received: repeats', ids.length - 1);
    }
  }

  private async waitForDue(): Promise<Owed[]> {
    let due: Owed[] = [];
    let missing: string[] = [];
    await until(async () => {
      if (this.hurries) await this.database.query(HURRY);
      due = (await this.owed()).filter(({ isDue }) => isDue);
      const arrived = await this.arrived();
      missing = due.map(nameOf).filter((name) => !arrived.has(name) && !this.missed.has(name));
      return missing.length === 0;
    }, 300);
    for (const name of missing) {
      this.missed.add(name);
      this.report.breach(`The ${name} never came.`);
    }
    return due;
  }

  private async owed(): Promise<Owed[]> {
    const logs = await readLogs(this.database);
    return this.games.flatMap((game) => owedFor(game, logs.get(game.id) ?? []));
  }

  /** The ids under which each notice came. A call does not name its event, but its delivery does. */
  private async arrived(): Promise<Map<string, string[]>> {
    const arrivals = [...this.arrivals];
    const rows = await this.database.query<{ id: string; version: number }>(
      'SELECT id, version FROM deliveries',
    );
    const versions = new Map(rows.map(({ id, version }) => [id, version]));
    const arrived = new Map<string, string[]>();
    for (const { id, ...arrival } of arrivals) {
      const name = nameOf({ ...arrival, version: versions.get(id) });
      arrived.set(name, [...(arrived.get(name) ?? []), id]);
    }
    return arrived;
  }
}

/** From docs/notices.md, and not from the server's own code, which is what is on trial. */
function owedFor({ id: gameId, seats }: Game, log: readonly Logged[]): Owed[] {
  const last = log.at(-1)?.state;
  return log.flatMap(({ version, event, state }) => {
    const tell = (kind: string, users: typeof seats, isDue = true): Owed[] =>
      users.flatMap((user) => (user ? [{ user: user.name, kind, gameId, version, isDue }] : []));
    const isStandIn = event.type === 'turn-played' && event.by === 'stand-in';
    return [
      ...(event.type === 'dealt' ? seats : []).flatMap((user, seat) =>
        tell('game-started', [user], !last?.ending && !last?.seats[seat]?.left),
      ),
      ...tell('turn-played-for-you', isStandIn ? [seats[event.seat]] : []),
      ...tell('your-turn', [seats[state.toMove ?? -1]], version === log.length),
      ...tell('game-over', state.ending ? seats : []),
    ];
  });
}

function nameOf({ kind, user, version, gameId }: Notice): string {
  return `${kind} notice to ${user} of version ${version ?? 'unknown'} of game ${gameId}`;
}
