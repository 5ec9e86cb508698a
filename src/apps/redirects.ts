const LOOPBACK = ['127.0.0.1', '[::1]', 'localhost'];

/**
 * Where a redirect leads, in words for the player, or `null` if a code may not be sent there.
 * RFC 8252 allows plain HTTP on loopback, and an installed app's own scheme, which has a dot in it.
 */
export function destinationOf(redirectUri: string): string | null {
  if (
    !/^[!-~]{1,2000}$/.test(redirectUri) ||
    /[#\\]/.test(redirectUri) ||
    !URL.canParse(redirectUri)
  )
    return null;
  const { protocol, host, hostname, username, password } = new URL(redirectUri);
  if (username || password) return null;
  const isWeb = /^https?:\/\//i.test(redirectUri);
  if (isWeb && LOOPBACK.includes(hostname)) return `a program on this device (${host})`;
  if (isWeb) return protocol === 'https:' ? host : null;
  return protocol.includes('.') ? `an app on this device (${protocol.slice(0, -1)})` : null;
}
