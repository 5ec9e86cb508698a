/** What a token from signing in has. A host's has `host` as well, for as long as they are one. */
export const PLAYER_SCOPES = ['read', 'play', 'account'] as const;

export const SCOPES = [...PLAYER_SCOPES, 'host'] as const;
export type Scope = (typeof SCOPES)[number];

/** All that an app can be granted. */
export const APP_SCOPES: readonly Scope[] = ['read', 'play'];
