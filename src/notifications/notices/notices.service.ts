import { Injectable } from '@nestjs/common';
import { v5 as derivedId } from 'uuid';
import { type Game, GameRegistry, GameStore, MINUTE } from '../../games/index.js';
import type { LeasedJob } from '../../platform/jobs/jobs.repository.js';
import { JobsService } from '../../platform/jobs/jobs.service.js';
import { Settings } from '../../platform/settings.js';
import { onePerTarget } from '../channels/channel.entity.js';
import { type ActiveChannel, ChannelsRepository } from '../channels/channels.repository.js';
import { DeliveriesRepository } from '../delivery/deliveries.repository.js';
import { DeliveriesService } from '../delivery/deliveries.service.js';
import { NOTICE_JOB, noticesOwed, type OwedNotice } from './owed-notices.js';
import { WordingService } from './wording.service.js';

/** A player who is at the table moves, or reads the chat, within this time, and the mail is dropped. */
const MAIL_WAITS = 10 * MINUTE;
/** Long enough for an open page to mark a message as read. */
const CHAT_WAITS = 20;
/** Games with shorter turns are played live. Mail only invites to them. */
const SHORTEST_TURN_BY_MAIL = 60 * MINUTE;

/** Turns each notice that is owed into a delivery on every channel that wants it. */
@Injectable()
export class NoticesService {
  constructor(
    private readonly channels: ChannelsRepository,
    private readonly deliveries: DeliveriesService,
    private readonly record: DeliveriesRepository,
    private readonly wording: WordingService,
    private readonly store: GameStore,
    private readonly settings: Settings,
    registry: GameRegistry,
    jobs: JobsService,
  ) {
    registry.addReaction(noticesOwed);
    jobs.register<OwedNotice>({
      kind: NOTICE_JOB,
      most: 1000,
      leaseSeconds: 15,
      run: (job) => this.address(job),
    });
    jobs.gauge('notices_unrelayed', 'Notices whose channels are not looked up yet.', [NOTICE_JOB]);
  }

  private async address({ id, userId, data: notice }: LeasedJob<OwedNotice>): Promise<undefined> {
    const active = await this.channels.activeOf(userId);
    const channels = onePerTarget(active.filter(({ muted }) => !muted.includes(notice.kind)));
    if (channels.length === 0) return;
    const game = notice.gameId === null ? null : await this.store.load(notice.gameId);
    // In a game played live, most turns are over by now.
    if (!(await this.wording.write(notice, game, userId))) return;

    const wanted = channels.filter(({ type }) => type !== 'mail' || this.isForMail(notice, game));
    await Promise.all(
      wanted.map(async (channel) => {
        const cause =
          game && notice.kind === 'chat' ? await this.chatCause(notice, game, channel) : id;
        if (cause === null) return;
        // The same id if this job runs twice, so that the delivery is made once.
        const delivery = { id: derivedId(channel.id, cause), ...notice, channel };
        await this.deliveries.add({ ...delivery, wait: waitOf(notice, channel) });
      }),
    );
  }

  /**
   * `null` while the channel's last notice of this chat is unread. Otherwise what the next one
   * follows, so that messages which come together derive one id and make one delivery.
   */
  private async chatCause(
    notice: OwedNotice,
    game: Game,
    { id: channelId, userId }: ActiveChannel,
  ): Promise<string | null> {
    const last = await this.record.latest({ channelId, kind: 'chat', gameId: game.id });
    if (!last) return game.id;
    if (last.status === 'dropped' || last.status === 'failed') return last.id;
    const isUnread = await this.wording.write(
      { ...notice, messageId: last.messageId },
      game,
      userId,
    );
    return isUnread ? null : last.id;
  }

  private isForMail({ kind }: OwedNotice, game: Game | null): boolean {
    const isLive = (game?.turnSeconds ?? Infinity) < SHORTEST_TURN_BY_MAIL;
    return this.settings.smtpUrl !== null && (kind === 'invited' || !isLive);
  }
}

function waitOf({ kind }: OwedNotice, { type }: ActiveChannel): number {
  if (type === 'mail') return kind === 'your-turn' || kind === 'chat' ? MAIL_WAITS : 0;
  return kind === 'chat' ? CHAT_WAITS : 0;
}
