import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { MAX as LAST_ID } from 'uuid';
import { AccountsService } from '../../accounts/accounts.service.js';
import { rulesFrom } from '../../engine/index.js';
import { type Asker, EVERYONE, nameOf } from '../../games/index.js';
import { keyIn, type Page, PAGE_SIZE, pageOf } from '../../platform/http/pages.js';
import { Problem } from '../../platform/problems/problem.js';
import type { ArchivedGame, ArchiveQuery } from './archive.dto.js';
import { ArchiveRepository, type ArchiveRow } from './archive.repository.js';
import { variantKeysLike } from './variant.js';

@Injectable()
export class ArchiveService {
  constructor(
    private readonly archive: ArchiveRepository,
    private readonly accounts: AccountsService,
  ) {}

  /** The latest to end first: the public games, and the asker's own. */
  async search(asker: Asker, query: ArchiveQuery): Promise<Page<ArchivedGame>> {
    const { player, opponent, since, before, limit = PAGE_SIZE } = query;
    if (opponent !== undefined && player === undefined) {
      throw Problem.invalid({ field: 'opponent', message: 'needs a player' });
    }
    const [lastMs, lastId = LAST_ID] = keyIn(query, isKey)?.split(' ') ?? [];
    const visible = asker ? [EVERYONE, asker.id] : [EVERYONE];
    const [playerId, opponentId] = await this.rarerFirst([player, opponent]);
    const rows = await this.archive.search({
      viewerIds: playerId ? [playerId] : visible,
      variants: variantKeysLike(query),
      since,
      before,
      after: lastMs ? { endedAt: new Date(Number(lastMs)), id: lastId } : undefined,
      opponentId,
      askerId: asker?.id,
      limit: limit + 1,
    });
    return pageOf(rows.map(show), limit, ({ endedAt, id }) => `${Date.parse(endedAt)} ${id}`);
  }

  /** Either player's list holds the games of both, so the search goes through the shorter one. */
  private async rarerFirst(names: (string | undefined)[]): Promise<string[]> {
    const ids: string[] = [];
    for (const name of names)
      if (name !== undefined) ids.push((await this.accounts.require(name)).id);
    return ids.length < 2 ? ids : this.archive.fewestGamesFirst(ids);
  }
}

function isKey(key: string): boolean {
  return isUUID(/^\d{1,14} (.*)$/.exec(key)?.[1]);
}

function show(row: ArchiveRow): ArchivedGame {
  for (const player of row.players)
    player.name = nameOf({ bot: player.bot, name: player.name, label: null });
  return { ...row, rules: rulesFrom(row.rules), endedAt: row.endedAt.toISOString() };
}
