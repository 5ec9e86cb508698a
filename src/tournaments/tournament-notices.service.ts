import { Injectable } from '@nestjs/common';
import { UsersRepository } from '../accounts/users.repository.js';
import { HeartbeatRepository, wallTime } from '../games/index.js';
import {
  noticeJob,
  type OwedNotice,
  TOURNAMENT_NOTICES,
} from '../notifications/notices/owed-notices.js';
import { WordingService, type Words } from '../notifications/notices/wording.service.js';
import { Job } from '../platform/jobs/job.entity.js';
import { Time } from '../platform/time.js';
import { type EntrantRow, EntrantsRepository } from './entrants/entrants.repository.js';
import { PairingsRepository } from './rounds/pairings.repository.js';
import { rank } from './standings/rank.js';
import { Tournament } from './tournament.entity.js';
import { type SeenTournament, TournamentsRepository } from './tournaments.repository.js';

type Kind = (typeof TOURNAMENT_NOTICES)[number];

export function tournamentNotice(
  userId: string,
  kind: Kind,
  tournamentId: string,
  round: number,
): Job {
  return noticeJob(userId, { kind, gameId: null, tournamentId, version: round });
}

/** Who is to hear that a tournament has started, begun a round or ended. */
export function noticesOfStep(
  before: Tournament,
  after: Tournament,
  entries: readonly EntrantRow[],
): Job[] {
  if (after.status === before.status && after.round === before.round) return [];
  const readers = new Set([
    after.organiserId,
    ...entries.flatMap(({ userId, isActive }) => (isActive ? userId : [])),
  ]);
  return [...readers].map((userId) =>
    tournamentNotice(
      userId,
      after.endedAt ? 'tournament-over' : 'round-started',
      after.id,
      after.round,
    ),
  );
}

/** Words a tournament's notices at the moment of sending. */
@Injectable()
export class TournamentNoticesService {
  constructor(
    private readonly tournaments: TournamentsRepository,
    private readonly entrants: EntrantsRepository,
    private readonly pairings: PairingsRepository,
    private readonly users: UsersRepository,
    private readonly heartbeat: HeartbeatRepository,
    private readonly time: Time,
    wording: WordingService,
  ) {
    wording.setTournamentWriter((id, userId, owed) => this.write(id, userId, owed));
  }

  private async write(
    id: string,
    userId: string,
    { kind, version: round }: OwedNotice,
  ): Promise<Words | null> {
    const tournament = await this.tournaments.find(id, userId);
    const reader = await this.users.profileOf(userId);
    if (!tournament?.isMine || !reader?.name) return null;
    const words = await (kind === 'tournament-over'
      ? this.ofEnd(tournament, userId)
      : kind === 'round-closing'
        ? this.ofClosing(tournament, round, userId)
        : ofRound(tournament, round));
    return words && { title: `${reader.name}, ${words.title}`, text: words.text };
  }

  private async ofClosing(
    { id, name, closings }: SeenTournament,
    round: number,
    userId: string,
  ): Promise<Words | null> {
    const closing = closings.find((each) => each.round === round);
    const mine = await this.pairings.running(id, userId);
    if (
      !closing ||
      !(await this.pairings.gameIds(id, round)).some((gameId) => mine.includes(gameId))
    )
      return null;
    const date = wallTime(closing.at, await this.heartbeat.read(), this.time.now());
    return {
      title: `a round of ${name} is closing`,
      text: `Finish your game of round ${round} by ${date.toUTCString()}, or a bot will finish it for everyone.`,
    };
  }

  private async ofEnd({ id, name, status, rounds }: Tournament, userId: string): Promise<Words> {
    if (status === 'cancelled')
      return { title: `${name} is cancelled`, text: 'No more games will be dealt.' };
    const ranked = rank(
      await this.entrants.of(id),
      await this.pairings.playedByProjection(id),
      rounds + 1,
    );
    const winners = ranked
      .filter((each) => each.rank === 1)
      .map(({ entrant }) => entrant.name ?? 'A former player');
    const mine = ranked.find(({ entrant }) => entrant.userId === userId);
    const won =
      winners.length === 1 ? `${winners.join()} wins.` : `${winners.length} players share the win.`;
    return {
      title: `${name} is over`,
      text: mine ? `${won} Your rank is ${mine.rank} of ${ranked.length}.` : won,
    };
  }
}

function ofRound(tournament: SeenTournament, round: number): Words | null {
  const { name, status, rounds, allAtOnce, entry } = tournament;
  if (status !== 'playing' || tournament.round !== round || entry === 'withdrawn') return null;
  if (round > rounds)
    return {
      title: `the final of ${name} has begun`,
      text: 'The best players meet in one more game.',
    };
  if (round === 0)
    return { title: `${name} has started`, text: 'Its organiser names the tables of each round.' };
  if (allAtOnce)
    return { title: `${name} has started`, text: 'The games of every round are dealt.' };
  return {
    title: round === 1 ? `${name} has started` : `a new round of ${name} has begun`,
    text: `Round ${round} of ${rounds} is dealt.`,
  };
}
