import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import type { Caller } from '../accounts/caller.js';
import { lastBranchPoint } from '../engine/index.js';
import { DEFAULT_TURN_SECONDS } from '../games/lobby/lobby.dto.js';
import { Lobby } from '../games/lobby/lobby.js';
import type { GameDto } from '../games/shapes/game.dto.js';
import { requireFinished } from '../games/store/table.js';
import { Tables } from '../games/store/tables.js';
import type { Attempt } from '../platform/idempotency/attempt.js';
import { Problem } from '../platform/problems/problem.js';
import { newCode } from '../platform/secrets.js';
import type { NewBranch } from './replays.dto.js';

@Injectable()
export class Branches {
  constructor(
    private readonly tables: Tables,
    private readonly lobby: Lobby,
  ) {}

  /** Opens a table like any other. The parent's turns are copied when it fills. */
  async open(parentId: string, me: Caller, wish: NewBranch, attempt: Attempt): Promise<GameDto> {
    const { turns, seats, deck = 'shuffled', turnSeconds = DEFAULT_TURN_SECONDS } = wish;
    const parent = await this.tables.loadFor(parentId, me);
    requireFinished(parent);
    const last = lastBranchPoint(await this.tables.events(parent));
    if (turns > last)
      throw Problem.invalid({ field: 'turns', message: `must be from 0 to ${last} for this game` });
    if (seats.length !== parent.size || seats.filter((each) => each === 'me').length !== 1) {
      throw Problem.invalid({
        field: 'seats',
        message: `must name ${parent.size} seats, and "me" in one of them`,
      });
    }

    const settings = {
      id: uuid(),
      origin: 'branch',
      branch: { parentId, turns, deck },
      creatorId: me.id,
      size: parent.size,
      // It shows its parent's turns, which may be private.
      visibility: 'private',
      invite: newCode(),
      rules: parent.rules,
      turnSeconds,
    } as const;
    const bots = seats.flatMap((level, seat) =>
      level === 'me' || level === 'open' ? [] : { level, seat },
    );
    return this.lobby.open(me, settings, { bots, creatorSeat: seats.indexOf('me') }, attempt);
  }
}
