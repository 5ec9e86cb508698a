import { ADA, BO } from '../sample-game.js';
import { at, id, password } from './values.js';

export function ofAccounts(): object {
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
    Account: { ...ADA, isBot: true, isHost: false, muted: false },
    AccountChange: { isBot: true },
    PasswordChange: { password, newPassword: 'four goats on a mountain' },
    PasswordConfirmation: { password },
    NewToken: { name: listed.name, scopes: ['play'] },
    Token: listed,
    IssuedToken: { ...listed, token },
    StreamTicket: { ticket: 'an-example-ticket', expiresAt: '2030-03-01T12:01:00.000Z' },
  };
}
