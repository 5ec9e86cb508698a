import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Accounts } from '../accounts/accounts.js';
import type { Asker } from '../games/store/table.js';
import { keyIn, type Page, PAGE_SIZE, pageOf } from '../platform/http/pages.js';
import type { Figures, HeadToHead, OpponentsQuery, PlayerFigures } from './standings.dto.js';

type Row = Figures['bySize'][number] & Pick<Figures, 'turns' | 'misses'> & { withBots: boolean };

/** The results of player $1 in the games that asker $2 may see. */
const VISIBLE_RESULTS = `
  SELECT * FROM results r WHERE user_id = $1
    AND (is_public OR user_id = $2 OR (SELECT true FROM players WHERE game_id = r.game_id AND user_id = $2))`;

const SELECT_FIGURES = `
  SELECT with_bots AS "withBots", size, count(*)::int AS games,
    count(*) FILTER (WHERE place = 1)::int AS wins,
    sum(turns)::int AS turns, sum(misses)::int AS misses,
    count(*) FILTER (WHERE played_out)::int AS "playedOut",
    avg(score) FILTER (WHERE played_out)::float8 AS "meanScore",
    avg(penalties) FILTER (WHERE played_out)::float8 AS "meanPenalties"
  FROM (${VISIBLE_RESULTS}) mine GROUP BY with_bots, size ORDER BY size`;

const SELECT_OPPONENTS = `
  SELECT json_build_object('id', u.id, 'name', u.name) AS opponent,
    ${meetings('NOT mine.with_bots')} AS "withoutBots", ${meetings('mine.with_bots')} AS "withBots"
  FROM (${VISIBLE_RESULTS}) mine
  JOIN results theirs ON theirs.game_id = mine.game_id AND theirs.seat <> mine.seat
  JOIN users u ON u.id = theirs.user_id AND u.name IS NOT NULL
  WHERE $3::uuid IS NULL OR u.id = $3
  GROUP BY u.id ORDER BY count(*) DESC, u.id OFFSET $4 LIMIT $5`;

function meetings(games: string): string {
  const count = (sign: string): string =>
    `count(*) FILTER (WHERE ${games} AND mine.place ${sign} theirs.place)`;
  return `json_build_object('ahead', ${count('<')}, 'level', ${count('=')}, 'behind', ${count('>')})`;
}

/** Figures are summed when asked for, since which games count depends on who asks. */
@Injectable()
export class Standings {
  constructor(
    private readonly database: DataSource,
    private readonly accounts: Accounts,
  ) {}

  async figures(player: string, asker: Asker): Promise<PlayerFigures> {
    const { id, name } = await this.accounts.require(player);
    const rows = await this.database.query<Row[]>(SELECT_FIGURES, [id, asker?.id]);
    return {
      user: { id, name },
      withoutBots: figuresOf(rows.filter(({ withBots }) => !withBots)),
      withBots: figuresOf(rows.filter(({ withBots }) => withBots)),
    };
  }

  /** The most often met first. */
  async opponents(player: string, asker: Asker, query: OpponentsQuery): Promise<Page<HeadToHead>> {
    const { opponent, limit = PAGE_SIZE } = query;
    const from = Number(keyIn(query, (key) => /^\d{1,9}$/.test(key)) ?? 0);
    const rows = await this.database.query<HeadToHead[]>(SELECT_OPPONENTS, [
      (await this.accounts.require(player)).id,
      asker?.id,
      opponent === undefined ? null : (await this.accounts.require(opponent)).id,
      from,
      limit + 1,
    ]);
    return pageOf(rows, limit, () => from + limit);
  }
}

function figuresOf(rows: Row[]): Figures {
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
