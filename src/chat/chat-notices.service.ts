import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { type Game, playerOf, userIdsAt } from '../games/index.js';
import { noticeJob, type OwedNotice } from '../notifications/notices/owed-notices.js';
import { type Words, WordingService } from '../notifications/notices/wording.service.js';
import { JobsRepository } from '../platform/jobs/jobs.repository.js';
import { ChatNoticesRepository } from './chat-notices.repository.js';
import type { Message } from './message.entity.js';

/** Tells the others at a table that there is something to read. */
@Injectable()
export class ChatNoticesService {
  constructor(
    private readonly repository: ChatNoticesRepository,
    private readonly jobs: JobsRepository,
    wording: WordingService,
  ) {
    wording.addWriter('chat', (game, userId, owed) => this.write(game, userId, owed));
  }

  async owe(
    transaction: EntityManager,
    game: Game,
    { id, authorId }: Pick<Message, 'id' | 'authorId'>,
  ): Promise<void> {
    // Version 0 gives its push the lowest rank, so that it displaces no other.
    const notice: OwedNotice = { kind: 'chat', gameId: game.id, version: 0, messageId: id };
    const readers = userIdsAt(game).filter((userId) => userId !== authorId);
    await this.jobs.add(
      transaction,
      readers.map((userId) => noticeJob(userId, notice)),
    );
  }

  /** It may land in a shared channel, so it says neither what was written nor by whom. */
  private async write(
    game: Game,
    userId: string,
    { messageId }: OwedNotice,
  ): Promise<Words | null> {
    const name = playerOf(game, { id: userId })?.name;
    if (!name || !messageId || !(await this.repository.isNews(userId, game.id, messageId)))
      return null;
    return {
      title: `${name}, there is a new message at your table`,
      text: 'Open the game to read it.',
    };
  }
}
