import {
  DEFAULT_RULES,
  type GameEvent,
  optionsFor,
  RECORD_FORMAT,
  recordOf,
  replay,
  viewPosition,
} from '../engine/index.js';
import {
  DAY,
  type EventDto,
  type GameDto,
  previewOf,
  showEvent,
  showGame,
} from '../games/index.js';
import { NOTICE_KINDS } from '../notifications/notices/owed-notices.js';
import { showReplay } from '../replays/show-replay.js';
import { showReview } from '../reviews/review.dto.js';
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
} from './sample-game.js';

/** The example of a named schema, as one operation sends or answers it. */
export type Examples = (
  schema: string,
  operationId: string,
) => { name: string; value: unknown } | undefined;

/** Where an operation leaves a game in another state than the usual example's. */
const GAME_AFTER: Record<string, string> = {
  createGame: 'OpenGame',
  renewInviteCode: 'OpenGame',
  unseatPlayer: 'OpenGame',
  askForRematch: 'OpenGame',
  cancelGame: 'CancelledGame',
  joinGame: 'DealtGame',
  startGame: 'DealtGame',
  playMove: 'GameAfterMove',
  resignGame: 'ResignedGame',
};

export function makeExamples(): Examples {
  const all: Record<string, unknown> = {
    ...ofGames(),
    ...ofStandings(),
    ...ofAccounts(),
    ...ofNotices(),
  };
  return (schema, operationId) => {
    const name = (schema === 'Game' ? GAME_AFTER[operationId] : undefined) ?? schema;
    const item = name.endsWith('Page') ? all[name.replace(/Page$/, '')] : undefined;
    const value = all[name] ?? (item && { items: [item], nextCursor: null });
    return value ? { name, value } : undefined;
  };
}

// Each example is named after its schema. A test holds them to the schemas, and asks for missing ones.

const at = NOW.toISOString();
const password = 'three goats on a hill';
const id = '01b9f3c8-0b6d-7a53-a1f4-92c7e5d03b68';

function ofGames(): object {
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
  const message = { id: 1, gameId: GAME_ID, author: ADA, at, text: 'Good luck!' };
  const notes = { text: 'Bo saves reds.' };
  const vacation = { awayUntil: '2030-03-08T12:00:00.000Z', secondsLeft: 23 * DAY, daysLeft: 30 };
  return {
    NewGame: { players: 2, turnSeconds: DAY },
    Joining: { invite: INVITE },
    NewBot: { level: 'easy' },
    NewInvitation: { name: BO.name },
    Invitation: { from: ADA, game: showGame(sampleTable([]), BO) },
    Guest: { user: BO, declined: false },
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
          verdict: { seat: 0, better: nextTurn(replay(whole.slice(0, 1))).move, cost: 1.8 },
        },
      ],
      replay(whole),
    ),
    NewBranch: { turns: 12, seats: ['me', 'easy'], deck: 'shuffled' },
    Share: { code: INVITE, url: `https://goats.example.com/share#${INVITE}` },
    Update: { type: 'your-turn', gameId: GAME_ID },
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
      games: [{ id: GAME_ID, game: gameAfter([]), events: [], record: null }],
    },
  };
}

function ofStandings(): object {
  const rating = { rating: 3.43, mu: 27.64, sigma: 8.07 };
  const size = { size: 2, games: 1, wins: 1, playedOut: 1, meanScore: 17, meanPenalties: 4 };
  return {
    ArchivedGame: {
      id: GAME_ID,
      endedAt: at,
      visibility: 'public',
      rated: true,
      rules: DEFAULT_RULES,
      playedOut: true,
      players: [
        { seat: 0, ...ADA, bot: null, score: 17, place: 1, penalties: 4, left: null },
        { seat: 1, ...BO, bot: null, score: 14, place: 2, penalties: 6, left: null },
      ],
    },
    PlayerFigures: {
      user: ADA,
      withoutBots: { games: 1, wins: 1, turns: 16, misses: 1, missRate: 0.0625, bySize: [size] },
      withBots: { games: 0, wins: 0, turns: 0, misses: 0, missRate: null, bySize: [] },
    },
    HeadToHead: {
      opponent: BO,
      withoutBots: { ahead: 1, level: 0, behind: 0 },
      withBots: { ahead: 0, level: 0, behind: 0 },
    },
    PlayerRating: { user: ADA, games: 1, ...rating },
    RatingChange: { gameId: GAME_ID, endedAt: at, ...rating, change: rating.rating },
    LeaderboardEntry: { rank: 1, user: ADA, isBot: false, games: 1, ...rating },
  };
}

function ofAccounts(): object {
  const token = 'gng_an-example-token';
  const listed = {
    id,
    name: 'my bot',
    scopes: ['read', 'play'],
    current: false,
    createdAt: at,
    expiresAt: null,
    lastUsedAt: null,
  };
  return {
    Health: { status: 'ready' },
    SignUp: { name: ADA.name, password },
    SignIn: { name: ADA.name, password },
    Session: { user: ADA, token },
    User: BO,
    Account: { ...ADA, isBot: true },
    AccountChange: { isBot: true },
    PasswordChange: { password, newPassword: 'four goats on a mountain' },
    PasswordConfirmation: { password },
    NewToken: { name: listed.name, scopes: ['play'] },
    Token: listed,
    IssuedToken: { ...listed, token },
    StreamTicket: { ticket: 'an-example-ticket', expiresAt: '2030-03-01T12:01:00.000Z' },
  };
}

function ofNotices(): object {
  const address = 'ada@example.com';
  const token = 'an-example-link-token';
  const url = 'https://example.com/goats';
  const endpoint = 'https://push.example.com/send/1';
  // The generator of P-256: a valid public key, and nobody's.
  const key =
    'BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU';
  const kinds = NOTICE_KINDS;
  const webhook = { id, url, format: 'standard', kinds, enabled: true, failingSince: null };
  return {
    ChannelOffer: { mail: true, pushKey: key },
    KindsChoice: { kinds: ['your-turn', 'game-over'] },
    NewAddress: { address, password },
    Address: { address, verified: false, kinds, inUse: null, confirmation: 'sent' },
    MailToken: { token },
    ResetRequest: { address },
    Reset: { token, password },
    NewPushSubscription: { endpoint, keys: { p256dh: key, auth: 'c2l4dGVlbiBieXRlcyEhIQ' } },
    PushSubscription: { id, endpoint, kinds, enabled: true },
    NewWebhook: { url },
    WebhookChange: { enabled: true },
    Webhook: webhook,
    CreatedWebhook: { ...webhook, secret: 'whsec_YW4gZXhhbXBsZQ==' },
    Delivery: {
      id,
      kind: 'your-turn',
      gameId: GAME_ID,
      status: 'sent',
      attempts: 1,
      answer: 'HTTP 204',
      createdAt: at,
    },
  };
}
