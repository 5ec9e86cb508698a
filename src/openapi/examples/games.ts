import {
  type GameEvent,
  optionsFor,
  RECORD_FORMAT,
  recordOf,
  replay,
  viewPosition,
} from '../../engine/index.js';
import { DAY, type EventDto, GameDto, previewOf, showEvent, showGame } from '../../games/index.js';
import { showReplay } from '../../replays/show-replay.js';
import { showReview } from '../../reviews/review.dto.js';
import {
  ADA,
  BO,
  GAME_ID,
  INVITE,
  nextTurn,
  NOW,
  outcomeOf,
  sampleGame,
  sampleTable,
} from '../sample-game.js';
import { at, id } from './values.js';

export function ofGames(): object {
  const whole = sampleGame();
  // The moment before ada's first claim, which shows every part of a move.
  const played = whole.findIndex(
    (event) => event.type === 'turn-played' && event.seat === 0 && event.claim,
  );
  const past = whole.slice(0, played);
  const state = replay(past);
  const turn = nextTurn(state);
  const resignation = outcomeOf(state, {
    type: 'leave',
    seat: 0,
    reason: 'resigned',
    lastPerson: false,
  });
  const gameAfter = (events: GameEvent[]): GameDto => showGame(sampleTable(events), ADA);
  const shown = whole.map((data, index): EventDto =>
    showEvent({ version: index + 1, at: NOW, data }, 0),
  );
  const opening = whole.slice(0, 2);
  const message = {
    id: 1,
    gameId: GAME_ID,
    tournamentId: null,
    author: ADA,
    at,
    text: 'Good luck!',
  };
  const notes = { text: 'Bo saves reds.' };
  const vacation = { awayUntil: '2030-03-08T12:00:00.000Z', secondsLeft: 23 * DAY, daysLeft: 30 };
  return {
    NewGame: { players: 2, turnSeconds: DAY },
    Joining: { invite: INVITE },
    NewBot: { level: 'easy' },
    NewInvitation: { name: BO.name },
    Invitation: { from: ADA, game: showGame(sampleTable([]), BO) },
    Guest: { user: BO, declined: false, reason: null },
    Declining: { reason: 'I play only with two.' },
    InvitePreview: { from: ADA.name, status: 'open', size: 2, freeSeats: 1, turnSeconds: DAY },
    Rematch: { id, status: 'open', seated: false },
    Game: gameAfter(past),
    OpenGame: gameAfter([]),
    CancelledGame: showGame({ ...sampleTable([]), cancelled: true, expiresAt: null }, ADA),
    DealtGame: gameAfter(whole.slice(0, 1)),
    GameAfterMove: gameAfter(whole.slice(0, played + 1)),
    ResignedGame: gameAfter([...past, resignation]),
    WaitingGame: Object.assign(gameAfter(past), { sinceMyMove: shown.slice(played - 1, played) }),
    Position: viewPosition(state, 0),
    OptionPage: { items: optionsFor(state, 0), nextCursor: null },
    Move: { turn: state.turn, ...turn.move },
    Preview: previewOf(state, turn),
    GameEvent: shown[played],
    GameEventPage: { items: shown.slice(0, 3), nextCursor: null },
    GameRecord: { format: RECORD_FORMAT, players: [ADA.name, BO.name], ...recordOf(whole) },
    Replay: showReplay(
      sampleTable(opening),

      ADA,
      0,
    ),
    // Made up, since a real search would hold up the thread that serves the document.
    Review: showReview(
      [
        { chances: [0.52, 0.48], verdict: null },
        {
          chances: [0.44, 0.56],
          verdict: {
            seat: 0,
            better: nextTurn(replay(whole.slice(0, 1))).move,
            cost: 1.8,
            chanceLost: 0.08,
            reasons: [{ kind: 'claim-next', color: 'red', value: 4, better: 0.72, other: 0.15 }],
          },
        },
      ],
      replay(whole),
    ),
    ReviewedGamePage: {
      items: [{ gameId: GAME_ID, endedAt: at, pointsLost: 7.4, mistakes: 3 }],
      nextCursor: null,
    },
    NewBranch: { turns: 12, seats: ['me', 'easy'], deck: 'shuffled' },
    Share: { code: INVITE, url: `https://goats.example.com/share#${INVITE}` },
    Update: {
      type: 'your-turn',
      gameId: GAME_ID,
      game: gameAfter(past),
      options: optionsFor(state, 0),
    },
    MoreTime: { seconds: DAY },
    NewVacation: { days: 7 },
    Vacation: vacation,
    NewMessage: { text: message.text },
    Message: message,
    Notes: notes,
    NotesChange: { ...notes, replaces: '' },
    ReadMark: { messageId: message.id },
    UnreadChat: { gameId: GAME_ID, count: 2 },
    PersonalData: {
      exportedAt: at,
      account: { ...ADA, createdAt: at },
      vacation,
      notifications: { channels: [], deliveries: [] },
      blocks: [],
      invitations: [],
      chat: [message],
      notes: [{ ...notes, gameId: GAME_ID }],
      readMarks: [{ gameId: GAME_ID, messageId: message.id }],
      tournaments: [],
      reports: [],
      hostActions: [],
      tokens: [],
      games: [{ id: GAME_ID, game: gameAfter([]), events: [], record: null }],
    },
  };
}
