import { Injectable } from '@nestjs/common';
import { nameKey } from '../../accounts/names.js';
import { Problem } from '../../platform/problems/problem.js';
import { Threads } from '../../platform/threads.js';
import { type EntrantRow, EntrantsRepository } from '../entrants/entrants.repository.js';
import type pairInThread from '../pairing/pair.worker.js';
import { spreadSeats } from '../pairing/seats.js';
import type { PairingTask, Round, Table } from '../pairing/task.js';
import { rank, type Ranked } from '../standings/rank.js';
import { Tournament } from '../tournament.entity.js';
import { PairingsRepository } from './pairings.repository.js';

/** Players' ids: for each round, for each table, in seat order. */
export type Draw = string[][][];

/** Says who sits where. It stores nothing. */
@Injectable()
export class DrawService {
  constructor(
    private readonly entrants: EntrantsRepository,
    private readonly pairings: PairingsRepository,
    private readonly threads: Threads,
  ) {}

  /** Every round of a league, or the next one of a swiss tournament. */
  async rounds(tournament: Tournament): Promise<Draw> {
    const { id, format, tableSize, rounds, round, seed } = tournament;
    const { ranked, numbering, past } = await this.stateOf(tournament);
    const blocks = await this.entrants.blocksAmong(id);
    const task: PairingTask = {
      players: ranked.length,
      tableSize,
      rounds: format === 'league' ? rounds : 1,
      seed: seed + round,
      past,
      points: format === 'swiss' ? ranked.map(({ points }) => points) : undefined,
      apart: blocks
        .map(
          ({ userId, blockedId }) =>
            [numbering.numberOf(userId), numbering.numberOf(blockedId)] as const,
        )
        .filter((both) => !both.includes(-1)),
    };
    const paired = await this.threads.run<typeof pairInThread>(
      'tournaments/pairing/pair.worker.js',
      task,
    );
    return paired.map((tables) => tables.map(numbering.idsOf));
  }

  /** The best of those who still play. */
  async final(tournament: Tournament): Promise<Draw> {
    const { ranked, numbering, past } = await this.stateOf(tournament);
    const table = [...ranked.slice(0, tournament.tableSize).keys()];
    spreadSeats([table], past.flat());
    return [[numbering.idsOf(table)]];
  }

  /** The organiser names the tables, and the seats at each are spread as in any round. */
  async named(tournament: Tournament, tables: string[][]): Promise<Draw> {
    const { ranked, numbering, past } = await this.stateOf(tournament);
    const numbers = new Map(
      ranked.flatMap(
        ({ entrant: { userId, name } }, number) =>
          [
            [userId, number],
            [nameKey(name ?? ''), number],
          ] as const,
      ),
    );
    const seen = new Set<number>();
    const refuse = (message: string): Problem => Problem.invalid({ field: 'tables', message });
    const numbered = tables.map((table, at) => {
      if (table.length > tournament.tableSize) {
        throw refuse(
          `may seat ${tournament.tableSize} players each, and table ${at + 1} has ${table.length}`,
        );
      }
      return table.map((name) => {
        const number = numbers.get(nameKey(name));
        if (number === undefined)
          throw refuse(`name ${name}, who has not entered or has withdrawn`);
        if (seen.has(number)) throw refuse(`name ${name} twice`);
        seen.add(number);
        return number;
      });
    });
    spreadSeats(numbered, past.flat());
    return [numbered.map(numbering.idsOf)];
  }

  /** Those who still play, best first. Pairing knows each by their place in that list. */
  private async stateOf({
    id,
    rounds,
    round,
  }: Tournament): Promise<{ ranked: Ranked<EntrantRow>[]; numbering: Numbering; past: Round[] }> {
    const tables = await this.pairings.playedByLog(id);
    const ranked = rank(await this.entrants.of(id), tables, rounds + 1).filter(
      ({ entrant }) => entrant.isActive,
    );
    const numbering = numberingOf(ranked.map(({ entrant }) => entrant.userId));
    const past = Array.from({ length: round }, (_, at) =>
      tables
        .filter((table) => table.round === at + 1)
        .map(({ userIds }) => userIds.map(numbering.numberOf)),
    );
    return { ranked, numbering, past };
  }
}

interface Numbering {
  numberOf: (userId: string) => number;
  idsOf: (table: Table) => string[];
}

function numberingOf(userIds: string[]): Numbering {
  const numbers = new Map(userIds.map((userId, number) => [userId, number]));
  return {
    numberOf: (userId) => numbers.get(userId) ?? -1,
    idsOf: (table) => table.flatMap((number) => userIds[number] ?? []),
  };
}
