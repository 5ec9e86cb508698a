import { apiWith, isStatus, setSession, token } from '../shell/session.js';
import { SITE } from '../shell/site.js';
import { stopPush } from './push.js';

const LEFT = `tokens to revoke at ${SITE.pathname}`;

const leftTokens = (): string[] => JSON.parse(localStorage.getItem(LEFT) ?? '[]') as string[];

/** Works offline too: the token is put aside, and revoked when the server can next be reached. */
export function signOut(): void {
  localStorage.setItem(LEFT, JSON.stringify([...leftTokens(), token.peek()]));
  forgetSession();
  void revokeLeftTokens();
}

export function forgetSession(): void {
  setSession(null);
  sessionStorage.clear();
  // Even if this fails, the server ends the subscription along with its token.
  stopPush().catch(() => null);
}

export async function revokeLeftTokens(): Promise<void> {
  for (const left of leftTokens()) {
    const isGone = await apiWith(left)
      .delete('/v1/tokens/current')
      .then(
        () => true,
        (error: unknown) => isStatus(error, 401),
      );
    if (isGone)
      localStorage.setItem(LEFT, JSON.stringify(leftTokens().filter((other) => other !== left)));
  }
}

addEventListener('online', () => void revokeLeftTokens());
setInterval(() => void revokeLeftTokens(), 10_000);
