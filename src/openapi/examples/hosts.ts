import { ADA, BO, GAME_ID, INVITE } from '../sample-game.js';
import { at, id } from './values.js';

export function ofHosts(): object {
  const reason = 'Insults in chat.';
  const site = { name: 'Hill Club', announcement: 'The league starts on Friday.' };
  const action = { id, at, action: 'mute', detail: reason };
  const report = { id, user: BO, reason, createdAt: at, resolved: false };
  const expiresAt = '2030-03-02T12:00:00.000Z';
  return {
    Site: { ...site, signUp: 'invited' },
    SiteChange: site,
    ClocksChange: { paused: true },
    ActionOnMe: action,
    LogEntry: { ...action, host: ADA, user: BO },
    Person: {
      ...BO,
      isBot: false,
      isHost: false,
      muted: true,
      suspended: false,
      suspensionReason: null,
      createdAt: at,
    },
    NewName: { name: BO.name },
    Grounds: { reason },
    NewSiteInvitation: { uses: 24 },
    SiteInvitation: {
      id,
      code: INVITE,
      url: `https://goats.example.com/join#${INVITE}`,
      uses: 24,
      used: 3,
      expiresAt,
    },
    PasswordLink: {
      url: 'https://goats.example.com/new-password#an-example-link-token',
      expiresAt,
    },
    NewReport: { user: BO.name, reason, messageId: 1 },
    SentReport: report,
    Report: {
      ...report,
      message: {
        id: 1,
        gameId: GAME_ID,
        tournamentId: null,
        author: BO,
        at,
        text: 'You play like a sheep.',
      },
      around: [],
    },
    SiteStatus: {
      sendsMail: true,
      mailFailures: [{ answer: 'RCPT TO 554 5.7.1', count: 2 }],
      pushFailures: [],
      lastBackupAt: at,
      databaseBytes: 52_000_000,
      freeBytes: 18_000_000_000,
      storesMoves: true,
      overdue: [],
      publicUrl: 'https://goats.example.com',
      untrustedProxy: false,
      clocksPaused: false,
    },
    TestMailOutcome: { sent: true, answer: 'accepted' },
  };
}
