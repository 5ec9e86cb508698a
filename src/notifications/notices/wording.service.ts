import { Injectable } from '@nestjs/common';
import { type GameEvent, viewEvent } from '../../engine/index.js';
import type { Entry } from '../../event-log/entry.js';
import {
  type Game,
  isDeadlineNear,
  nameOf,
  playerOf,
  sinceLastMove,
  tell,
  wallTime,
} from '../../games/index.js';
import { Settings } from '../../platform/settings.js';
import { PAGES } from '../../platform/web/paths.js';
import { type Channel, isFailedWebhook } from '../channels/channel.entity.js';
import type { NoticeKind, OwedNotice } from './owed-notices.js';

export interface Notice {
  kind: NoticeKind | 'test' | 'webhook-off';
  title: string;
  text: string;
  gameId: string | null;
  tournamentId?: string;
  /** `null` where the host has set no PUBLIC_URL. */
  url: string | null;
}

export type Words = Pick<Notice, 'title' | 'text'>;

type TournamentWriter = (
  tournamentId: string,
  userId: string,
  owed: OwedNotice,
) => Promise<Words | null>;

type Writer = (game: Game, userId: string, owed: OwedNotice) => Promise<Words | null>;

export const TEST_NOTICE: Notice = {
  kind: 'test',
  title: "A test from Goat 'n' Goat",
  text: 'This webhook works.',
  gameId: null,
  url: null,
};

/** A round at the largest table. */
const MOST_EVENTS = 5;

/** Words a notice at the moment of sending. It may land in a shared channel, so it names its reader. */
@Injectable()
export class WordingService {
  private readonly writers = new Map<NoticeKind, Writer>();

  private ofTournament: TournamentWriter | undefined;

  constructor(private readonly settings: Settings) {}

  setTournamentWriter(writer: TournamentWriter): void {
    this.ofTournament = writer;
  }

  /** For a kind of notice that a game's log cannot tell of. */
  addWriter(kind: NoticeKind, writer: Writer): void {
    this.writers.set(kind, writer);
  }

  /** `null` if what it would say is no longer true. `game` is the notice's own, if it has one. */
  async write(owed: OwedNotice, game: Game | null, userId: string): Promise<Notice | null> {
    const { kind, gameId, tournamentId, version } = owed;
    if (tournamentId) {
      const words = await this.ofTournament?.(tournamentId, userId, owed);
      return words
        ? { kind, ...words, gameId, tournamentId, url: this.urlOf(PAGES.tournament, tournamentId) }
        : null;
    }
    if (!game) return null;
    const writer = this.writers.get(kind);
    const words = writer ? await writer(game, userId, owed) : ofGame(kind, game, version, userId);
    return words && { kind, ...words, gameId, url: this.urlOf(PAGES.game, game.id) };
  }

  /** Tells of all of a user's webhooks that the server has switched off; `null` if there is none. */
  writeWebhookOff(channels: readonly Channel[]): Notice | null {
    // The rest of a chat service's URL is a secret.
    const hosts = channels.filter(isFailedWebhook).map(({ target }) => new URL(target).host);
    if (hosts.length === 0) return null;
    return {
      kind: 'webhook-off',
      title: "Goat 'n' Goat has switched off a webhook of yours",
      text: `Calls to ${[...new Set(hosts)].join(' and ')} failed, and no more notices go there. You can switch it on again in your settings.`,
      gameId: null,
      url: this.urlOf(PAGES.settings),
    };
  }

  private urlOf(page: string, id = ''): string | null {
    const { publicUrl } = this.settings;
    return publicUrl && publicUrl + page.replace(':id', id);
  }
}

function ofGame(kind: NoticeKind, game: Game, version: number, userId: string): Words | null {
  const { log: history, state } = game;
  const { name, seat } = playerOf(game, { id: userId }) ?? {};
  const cause = history[version - 1];
  if (!name || typeof seat !== 'number' || !cause) return null;
  const names = game.players.map((player) => nameOf(player) ?? 'a deleted user');
  const words = (headline: string, entries: Entry<GameEvent>[]): Words => ({
    title: `${name}, ${headline}`,
    // A spectator's view even after the end, when a viewer would be shown everything.
    text: entries.map(({ data }) => tell(viewEvent(data, 'spectator'), names)).join('\n'),
  });

  switch (kind) {
    case 'game-started':
      return state?.ending || state?.seats[seat]?.left
        ? null
        : words('your game has started', [cause]);
    case 'game-over':
      return words('your game is over', [cause]);
    case 'turn-played-for-you':
      return cause.data.type === 'left'
        ? words('you have lost your seat', [cause])
        : words('a turn was played for you', [cause]);
    case 'your-turn':
    case 'time-running-out': {
      // A newer version proves nothing: someone who leaves raises it, and the turn goes on.
      const played = history.slice(version).some(({ data }) => data.type === 'turn-played');
      if (played || game.clock?.moverId !== userId) return null;
      if (kind === 'time-running-out' && !isDeadlineNear(game)) return null;
      const headline = kind === 'your-turn' ? 'it is your turn' : 'your time is running out';
      const { title, text } = words(headline, sinceLastMove(history, seat).slice(-MOST_EVENTS));
      return { title, text: `${text}\n${deadlineOf(game)}`.trim() };
    }
    default:
      return null;
  }
}

function deadlineOf({ clock, heartbeat, now }: Game): string {
  if (!clock?.deadline) return '';
  return `Move by ${wallTime(clock.deadline, heartbeat, now).toUTCString()}.`;
}
