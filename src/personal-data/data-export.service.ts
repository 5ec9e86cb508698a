import { Readable } from 'node:stream';
import { Injectable, StreamableFile } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service.js';
import { BlocksService } from '../accounts/blocks.service.js';
import type { Caller } from '../accounts/caller.js';
import { PersonalTokensService } from '../accounts/personal-tokens.service.js';
import { ChatService } from '../chat/chat.service.js';
import { NotesService } from '../chat/notes.service.js';
import { ReadMarksService } from '../chat/read-marks.service.js';
import { VacationsService } from '../clocks/vacations.service.js';
import {
  GameListService,
  type ListedGame,
  mayWatch,
  showEvent,
  showGame,
  showRecord,
  statusOf,
  viewerAt,
} from '../games/index.js';
import { InvitationsService } from '../lobby/invitations.service.js';
import { HostLogService } from '../moderation/log/host-log.service.js';
import { ReportsService } from '../moderation/reports/reports.service.js';
import { NotificationDataService } from '../notifications/notification-data.service.js';
import { Log } from '../platform/log.js';
import { type Limit, Throttle } from '../platform/throttle/throttle.js';
import { Time } from '../platform/time.js';
import { TournamentsService } from '../tournaments/tournaments.service.js';
import { everyItem, jsonOf, type Streamed } from './json-stream.js';
import type { ExportedGame, PersonalData } from './personal-data.dto.js';

const EXPORTS: Limit = { of: 'exports', most: 5, seconds: 60 * 60 };

/** Reads only as fast as the client does, and holds no connection to the database while it waits. */
@Injectable()
export class DataExportService {
  constructor(
    private readonly accounts: AccountsService,
    private readonly vacations: VacationsService,
    private readonly tokens: PersonalTokensService,
    private readonly blocks: BlocksService,
    private readonly chat: ChatService,
    private readonly notes: NotesService,
    private readonly readMarks: ReadMarksService,
    private readonly notificationData: NotificationDataService,
    private readonly invitations: InvitationsService,
    private readonly gameList: GameListService,
    private readonly tournaments: TournamentsService,

    private readonly reports: ReportsService,
    private readonly hostLog: HostLogService,
    private readonly throttle: Throttle,
    private readonly time: Time,
    private readonly log: Log,
  ) {}

  async download(me: Caller): Promise<StreamableFile> {
    await this.throttle.enforce(EXPORTS, me.id);
    const text = Readable.from(jsonOf(await this.gather(me)), { objectMode: false });
    // The status has gone out by then. The connection is cut, so no client takes a part for the whole.
    text.on('error', (error) => this.log.error('An export broke off.', error));
    return new StreamableFile(text, {
      type: 'application/json; charset=utf-8',
      disposition: 'attachment; filename="goat-n-goat.json"',
    });
  }

  private async gather(me: Caller): Promise<Streamed<PersonalData>> {
    const { createdAt } = await this.accounts.require(me.id);
    return {
      exportedAt: this.time.now().toISOString(),
      account: { id: me.id, name: me.name, createdAt: createdAt.toISOString() },
      vacation: await this.vacations.read(me),
      notifications: await this.notificationData.export(me.id),
      tokens: everyItem((query) => this.tokens.list(me, query)),
      blocks: everyItem((query) => this.blocks.list(me, query)),
      // Not those that I sent: what became of them would tell me who has blocked me.
      invitations: everyItem((query) =>
        this.invitations.received(me.id, query, { withDeclined: true }),
      ),
      chat: everyItem((query) => this.chat.writtenBy(me.id, query)),
      notes: everyItem((query) => this.notes.writtenBy(me.id, query)),
      readMarks: everyItem((query) => this.readMarks.setBy(me.id, query)),
      tournaments: everyItem((query) => this.tournaments.list(me, { ...query, mine: true })),
      reports: everyItem((query) => this.reports.sentBy(me.id, query)),
      hostActions: everyItem((query) => this.hostLog.doneTo(me.id, query)),
      games: this.games(me),
    };
  }

  private async *games(me: Caller): AsyncGenerator<ExportedGame> {
    for await (const page of this.gameList.allOf(me.id))
      yield* page.flatMap((listed) => exported(listed, me));
  }
}

function exported({ id, game }: ListedGame, me: Caller): ExportedGame[] {
  if (!game) return [{ id, game: null, events: [], record: null }];
  if (!mayWatch(game, me)) return [];
  const events = game.log.map((entry) => showEvent(entry, viewerAt(game, me)));
  const record = statusOf(game) === 'finished' ? showRecord(game) : null;
  return [{ id, game: showGame(game, me), events, record }];
}
