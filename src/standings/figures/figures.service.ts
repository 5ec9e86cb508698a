import { Injectable } from '@nestjs/common';
import { AccountsService } from '../../accounts/accounts.service.js';
import type { Asker } from '../../games/index.js';
import { keyIn, type Page, PAGE_SIZE, pageOf } from '../../platform/http/pages.js';
import type { Figures, HeadToHead, OpponentsQuery, PlayerFigures } from './figures.dto.js';
import { FiguresRepository, type SizeRow } from './figures.repository.js';

@Injectable()
export class FiguresService {
  constructor(
    private readonly repository: FiguresRepository,
    private readonly accounts: AccountsService,
  ) {}

  async figures(player: string, asker: Asker): Promise<PlayerFigures> {
    const { id, name } = await this.accounts.require(player);
    const rows = await this.repository.bySize(id, asker?.id);
    return {
      user: { id, name },
      calledOff: await this.repository.calledOff(id, asker?.id),
      withoutBots: figuresOf(rows.filter(({ withBots }) => !withBots)),
      withBots: figuresOf(rows.filter(({ withBots }) => withBots)),
    };
  }

  /** The most often met first. */
  async opponents(player: string, asker: Asker, query: OpponentsQuery): Promise<Page<HeadToHead>> {
    const { opponent, limit = PAGE_SIZE } = query;
    const from = Number(keyIn(query, (key) => /^\d{1,9}$/.test(key)) ?? 0);
    const user = (await this.accounts.require(player)).id;
    const only = opponent === undefined ? undefined : (await this.accounts.require(opponent)).id;
    const rows = await this.repository.opponents({ user, asker: asker?.id, only }, from, limit + 1);
    return pageOf(rows, limit, () => from + limit);
  }
}

function figuresOf(rows: SizeRow[]): Figures {
  const total = (column: 'games' | 'wins' | 'turns' | 'misses'): number =>
    rows.reduce((sum, row) => sum + row[column], 0);
  const [turns, misses] = [total('turns'), total('misses')];
  return {
    games: total('games'),
    wins: total('wins'),
    turns,
    misses,
    missRate: turns === 0 ? null : misses / turns,
    bySize: rows.map(({ size, games, wins, playedOut, meanScore, meanPenalties }) => ({
      size,
      games,
      wins,
      playedOut,
      meanScore,
      meanPenalties,
    })),
  };
}
