// pg reads a URL's TLS parameters otherwise than psql does, even with `uselibpqcompat`: it has no
// `allow`, never falls back, sends plain text by default, and takes `system` for a file's name.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { HostError } from '../host-error.js';

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];

/** pg's own spellings, with the meaning that it gives them. */
const PG_MODES: Record<string, string> = {
  true: 'verify-full',
  1: 'verify-full',
  false: 'disable',
  0: 'disable',
  'no-verify': 'require',
};

/** Checks that pg would skip without a word, and the values that ask for them. */
const UNSUPPORTED = {
  sslcrl: /./,
  sslcrldir: /./,
  require_auth: /./,
  requirepeer: /./,
  gssencmode: /require/,
  ssl_min_protocol_version: /1\.3/,
};

/** Debian's and Alpine's, Red Hat's, and macOS's. With none, Node's own list is used. */
const SYSTEM_ROOTS = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/cert.pem',
];

/** The connections that psql would try for a URL, in order, each as a URL that pg reads rightly. */
export function urlsToTry(url: string, env: NodeJS.ProcessEnv): string[] {
  const [, base = '', search] = /^([^?#]*)([^#]*)/.exec(url) ?? [];
  const query = new URLSearchParams(search);
  const take = (name: string): string | undefined => {
    const value = query.getAll(name).at(-1);
    query.delete(name);
    return [value, env[`PG${name.replaceAll('_', '').toUpperCase()}`]].find(Boolean);
  };
  const file = (name: string, usual: string): string | undefined =>
    take(name) ?? [join(env.HOME ?? homedir(), '.postgresql', usual)].find(existsSync);

  for (const [name, asks] of Object.entries(UNSUPPORTED)) {
    if (asks.test(take(name) ?? '')) {
      throw new HostError(`DATABASE_URL asks for ${name}, which goat-n-goat cannot check.`);
    }
  }
  const ssl = query.get('ssl');
  query.delete('ssl');
  if (ssl && !query.has('sslmode')) query.set('sslmode', ssl);
  const asked = take('sslmode') ?? (take('requiressl') === '1' ? 'require' : 'prefer');
  const mode = PG_MODES[asked] ?? asked;
  if (!MODES.includes(mode)) throw new HostError(`sslmode must be one of ${MODES.join(', ')}.`);
  const root = file('sslrootcert', 'root.crt');
  const files = {
    sslrootcert: root === 'system' ? (env.SSL_CERT_FILE ?? SYSTEM_ROOTS.find(existsSync)) : root,
    sslcert: file('sslcert', 'postgresql.crt'),
    sslkey: file('sslkey', 'postgresql.key'),
  };
  // Anyone can get a public authority's certificate, so with those only the name proves anything.
  // pg cannot insist on channel binding, and checking the name guards against the same attack.
  const checksName =
    mode === 'verify-full' ||
    root === 'system' ||
    (mode === 'verify-ca' && !root) ||
    take('channel_binding') === 'require';

  query.set('uselibpqcompat', 'true');
  const plain = `${base}?${query.toString()}&sslmode=disable`;
  // With a root certificate, pg's `require` checks the chain, as psql's does.
  query.set('sslmode', checksName ? 'verify-full' : 'require');
  for (const [name, path] of Object.entries(files)) if (path) query.set(name, path);
  const encrypted = `${base}?${query.toString()}`;

  const { host } = new pg.Client(`${plain}&sslnegotiation=postgres`);
  if (host.startsWith('/')) return [plain];
  if (checksName) return [encrypted];
  if (mode === 'disable') return [plain];
  if (mode === 'allow') return [plain, encrypted];
  return mode === 'prefer' ? [encrypted, plain] : [encrypted];
}
