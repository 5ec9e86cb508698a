import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { MAX as LAST_ID } from 'uuid';
import { idIn, type Page, PAGE_SIZE, pageOf, type PageQuery } from '../platform/http/pages.js';
import { SCOPES } from '../platform/http/scopes.js';
import { Problem } from '../platform/problems/problem.js';
import { type Quota, Throttle } from '../platform/throttle/throttle.js';
import { Time } from '../platform/time.js';
import type { Caller } from './caller.js';
import type { Token } from './token.entity.js';
import type { IssuedToken, NewToken, TokenDto } from './tokens.dto.js';
import { TokensRepository } from './tokens.repository.js';
import { TokensService } from './tokens.service.js';
import { lockAccount } from './users.repository.js';

const PERSONAL_TOKENS: Quota = { of: 'personal tokens', most: 50 };

@Injectable()
export class PersonalTokensService {
  constructor(
    private readonly database: DataSource,
    private readonly tokens: TokensService,
    private readonly repository: TokensRepository,
    private readonly throttle: Throttle,
    private readonly time: Time,
  ) {}

  async create(me: Caller, wish: NewToken): Promise<IssuedToken> {
    const now = this.time.now();
    const scopes = SCOPES.filter(
      (scope) => wish.scopes.includes(scope) || (scope === 'read' && wish.scopes.includes('play')),
    );
    const latest = me.expiresAt;
    const expiresAt = wish.expiresAt ? new Date(wish.expiresAt) : latest;
    if (expiresAt && expiresAt <= now) {
      throw Problem.invalid({ field: 'expiresAt', message: 'must be in the future' });
    }
    const outlives = latest && expiresAt && expiresAt > latest;
    if (outlives || scopes.some((scope) => !me.scopes.includes(scope))) {
      throw new Problem(
        'missing-scope',
        'A token cannot make one with more scopes or a longer life.',
      );
    }

    return this.database.transaction(async (transaction) => {
      // In line with a password change, so that a token that it revokes leaves no heir.
      await lockAccount(transaction, me);
      await this.repository.removeExpired(transaction, me.id);
      await this.throttle.enforceQuota(PERSONAL_TOKENS, () =>
        this.repository.countPersonal(transaction, me.id),
      );
      const { token, stored } = await this.tokens.mint(transaction, me.id, {
        name: wish.name,
        scopes,
        expiresAt,
      });
      return Object.assign(show(stored, me), { token });
    });
  }

  async list(me: Caller, query: PageQuery): Promise<Page<TokenDto>> {
    const limit = query.limit ?? PAGE_SIZE;
    await this.repository.noteUses();
    const tokens = await this.repository.newest(me.id, idIn(query) ?? LAST_ID, limit + 1);
    return pageOf(
      tokens.map((token) => show(token, me)),
      limit,
      ({ id }) => id,
    );
  }
}

function show(
  { id, name, app, scopes, createdAt, expiresAt, lastUsedAt }: Token,
  me: Caller,
): TokenDto {
  return {
    id,
    name,
    scopes: name === null && me.isHost ? [...SCOPES] : scopes,
    app,
    current: id === me.tokenId,
    createdAt: createdAt.toISOString(),
    expiresAt: expiresAt?.toISOString() ?? null,
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
  };
}
