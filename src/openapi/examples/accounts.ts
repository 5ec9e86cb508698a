import { ADA, BO } from '../sample-game.js';
import { at, id, password } from './values.js';

export function ofAccounts(): object {
  const token = 'gng_an-example-token';
  const authorizationQuery =
    'response_type=code&client_id=Goat+Pad&redirect_uri=https://pad.example.com/&scope=play&code_challenge_method=S256&code_challenge=E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM';
  const listed = {
    id,
    name: 'my bot',
    app: null,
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
    ListedBot: { ...BO, lastActiveAt: at },
    AuthorizationRequest: { query: authorizationQuery },
    Consent: { query: authorizationQuery, allow: true },
    AppRequest: {
      name: 'Goat Pad',
      destination: 'pad.example.com',
      scopes: ['read', 'play'],
      error: null,
      errorUrl: null,
    },
    WayBack: {
      url: 'https://pad.example.com/?code=an-example-code&iss=https%3A%2F%2Fgoats.example.com',
    },
    StreamTicket: { ticket: 'an-example-ticket', expiresAt: '2030-03-01T12:01:00.000Z' },
  };
}
