/**
 * The web client's addresses, for the server and the client's router alike. A secret follows the
 * `#`, which no browser sends. Only unsubscribing differs, as mail programs post to that URL.
 */
export const PAGES = {
  home: '/',
  signIn: '/sign-in',
  forgot: '/forgot',
  newTable: '/new',
  game: '/games/:id',
  tournaments: '/tournaments',
  newTournament: '/tournaments/new',
  tournament: '/tournaments/:id',
  share: '/share',
  rules: '/rules',
  learn: '/learn',
  practice: '/practice',
  strategy: '/strategy',
  player: '/players/:name',
  archive: '/archive',
  leaderboard: '/leaderboard',
  settings: '/settings',
  bots: '/bots',
  consent: '/oauth/authorize',
  join: '/join',
  newPassword: '/new-password',
  admin: '/admin',
  adminPart: '/admin/:part',
  verify: '/mail/verify',
  reset: '/mail/reset',
  unsubscribe: '/mail/unsubscribe/:token',
} as const;

/** Every answer names the script of the server's own page, so that an older page can tell. */
export const PAGE_BUILD = 'x-page-build';
