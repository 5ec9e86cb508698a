import { Injectable, StreamableFile } from '@nestjs/common';
import { showUserOrFormer } from '../../accounts/accounts.dto.js';
import { type Asker, GameDto, GameStore, showGame } from '../../games/index.js';
import { type Page, PageQuery, slicePage } from '../../platform/http/pages.js';
import { type EntrantRow, EntrantsRepository } from '../entrants/entrants.repository.js';
import { PairingsRepository } from '../rounds/pairings.repository.js';
import { Tournament } from '../tournament.entity.js';
import { TournamentGamesQuery } from '../tournaments.dto.js';
import { TournamentsService } from '../tournaments.service.js';
import { csvOf } from './csv.js';
import { pointsAt, rank, type Ranked } from './rank.js';
import { Standing } from './standings.dto.js';

@Injectable()
export class TournamentStandingsService {
  constructor(
    private readonly tournaments: TournamentsService,
    private readonly entrants: EntrantsRepository,
    private readonly pairings: PairingsRepository,
    private readonly store: GameStore,
  ) {}

  async list(id: string, asker: Asker, query: PageQuery): Promise<Page<Standing>> {
    const { ranked, show } = await this.read(await this.tournaments.loadFor(id, asker));
    const { items, nextCursor } = slicePage(ranked, query);
    return { items: items.map(show), nextCursor };
  }

  async csv(id: string, asker: Asker): Promise<StreamableFile> {
    const tournament = await this.tournaments.loadFor(id, asker);
    const { ranked, show } = await this.read(tournament);
    return new StreamableFile(Buffer.from(csvOf(ranked.map(show), tournament)), {
      type: 'text/csv; charset=utf-8',
      disposition: 'attachment; filename="standings.csv"',
    });
  }

  /** In the order of their rounds. Whoever has no seat gets a spectator's view. */
  async games(id: string, asker: Asker, query: TournamentGamesQuery): Promise<Page<GameDto>> {
    await this.tournaments.loadFor(id, asker);
    const { items, nextCursor } = slicePage(await this.pairings.gameIds(id, query.round), query);
    const games = await this.store.loadMany(items);
    return { items: games.flatMap((game) => (game ? showGame(game, asker) : [])), nextCursor };
  }

  private async read({ id, rounds }: Tournament): Promise<{
    ranked: Ranked<EntrantRow>[];
    show: (ranked: Ranked<EntrantRow>) => Standing;
  }> {
    const [entrants, tables] = await Promise.all([
      this.entrants.of(id),
      this.pairings.playedByProjection(id),
    ]);
    const names = new Map(entrants.map(({ userId, name }) => [userId, name]));
    return {
      ranked: rank(entrants, tables, rounds + 1),
      show: (ranked) => showStanding(ranked, names),
    };
  }
}

function showStanding(
  { entrant: { userId, name, isActive }, tables, ...figures }: Ranked<EntrantRow>,
  names: Map<string, string | null>,
): Standing {
  const results = tables.map((table) => {
    const seat = table.userIds.indexOf(userId);
    return {
      round: table.round,
      gameId: table.status === 'bye' ? null : table.gameId,
      opponents: table.userIds.toSpliced(seat, 1).map((other) => names.get(other) ?? null),
      points: pointsAt(table, seat),
      place: table.result?.[seat]?.place ?? null,
      closedEarly: table.status === 'closed',
    };
  });
  const games = tables.filter(({ result }) => result).length;
  return { ...figures, user: showUserOrFormer(userId, name), games, withdrawn: !isActive, results };
}
