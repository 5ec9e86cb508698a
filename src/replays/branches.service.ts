import { Injectable } from '@nestjs/common';
import type { Caller } from '../accounts/caller.js';
import { lastBranchPoint } from '../engine/index.js';
import { eventsOf, type GameDto, GameStore, requireFinished } from '../games/index.js';
import { DEFAULT_TURN_SECONDS } from '../lobby/lobby.dto.js';
import { LobbyService } from '../lobby/lobby.service.js';
import type { Attempt } from '../platform/idempotency/attempt.js';
import { Problem } from '../platform/problems/problem.js';
import { newCode } from '../platform/secrets.js';
import type { NewBranch } from './replays.dto.js';

@Injectable()
export class BranchesService {
  constructor(
    private readonly store: GameStore,
    private readonly lobby: LobbyService,
  ) {}

  /** Opens a table like any other. The parent's turns are copied when it fills. */
  async open(parentId: string, me: Caller, wish: NewBranch, attempt: Attempt): Promise<GameDto> {
    const { turns, seats, deck = 'shuffled', turnSeconds = DEFAULT_TURN_SECONDS } = wish;
    const parent = await this.store.loadFor(parentId, me);
    requireFinished(parent);
    const last = lastBranchPoint(eventsOf(parent));
    if (turns > last)
      throw Problem.invalid({ field: 'turns', message: `must be from 0 to ${last} for this game` });
    if (seats.length !== parent.size || seats.filter((each) => each === 'me').length !== 1) {
      throw Problem.invalid({
        field: 'seats',
        message: `must name ${parent.size} seats, and "me" in one of them`,
      });
    }

    const settings = {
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
    const bots = seats.flatMap((bot, seat) =>
      bot === 'me' || bot === 'open' ? [] : { bot, seat },
    );
    return this.lobby.openOnce(settings, { bots, creatorSeat: seats.indexOf('me') }, attempt);
  }
}
