import { isIP } from 'node:net';
import { availableParallelism, homedir } from 'node:os';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import ipaddr from 'ipaddr.js';
import { gateways } from './container.js';
import { HostError } from './host-error.js';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export const SIGN_UP_RULES = ['open', 'invited', 'closed'] as const;

/** What the host chose. A class, so that it is also the injection token. */
export class Settings {
  declare readonly host: string;
  declare readonly port: number;
  /** Null asks for the embedded database. */
  declare readonly databaseUrl: string | null;
  /** The most that one server or command opens. */
  declare readonly databaseConnections: number;
  declare readonly dataDir: string;
  /** Null lets the embedded database look for binaries. */
  declare readonly postgresBin: string | null;
  /** The proxies whose X-Forwarded-For is believed. Null believes nobody's. */
  declare readonly trustProxy: string[] | null;
  /** How many threads bots and reviews may use. */
  declare readonly botThreads: number;
  declare readonly rateLimit: boolean;
  declare readonly signUp: (typeof SIGN_UP_RULES)[number];
  declare readonly logLevel: LogLevel;
  /** Null serves no metrics. */
  declare readonly metricsPort: number | null;
  declare readonly metricsHost: string;
  /** With no slash at its end. Null leaves the links out of notices. */
  declare readonly publicUrl: string | null;
  /** Null turns mail off. */
  declare readonly smtpUrl: string | null;
  declare readonly mailFrom: string | null;
  /** Hosts that webhooks and push may call although they are private, or speak plain HTTP. */
  declare readonly noticeAllowHosts: readonly string[];
}

/** A new setting takes a field above, a line here, and a row in docs/hosting.md. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  function read<T>(name: string, format: Format<T>): T | null {
    const text = env[name]?.trim();
    if (!text) return null;
    const value = format.parse(text);
    // The value is never echoed: a password may be in it, or pasted into the wrong setting.
    if (value === undefined) throw new HostError(`${name} must be ${format.expected}.`);
    return value;
  }

  const publicUrl = read('PUBLIC_URL', siteUrl);
  const smtpUrl = read('SMTP_URL', mailServerUrl);
  if (smtpUrl && !publicUrl) {
    throw new HostError('PUBLIC_URL must be set with SMTP_URL, since every mail links to it.');
  }

  const trustProxy = read('TRUST_PROXY', networks);
  // A container sees its host's loopback as its gateway. If the port is published more widely,
  // Docker may relay strangers from that address too.
  const publishedOn = read('CONTAINER_PUBLISHED_ON', hostName) ?? '';
  if (trustProxy?.includes('loopback') && /^(127\.[\d.]+|::1)$/.test(publishedOn)) {
    trustProxy.push(...gateways());
  }

  return Object.assign<Settings, Required<Settings>>(new Settings(), {
    host: read('HOST', hostName) ?? '127.0.0.1',
    port: read('PORT', wholeNumber(0, 65535)) ?? 3000,
    databaseUrl: read('DATABASE_URL', postgresUrl),
    databaseConnections: read('DATABASE_CONNECTIONS', wholeNumber(5, 200)) ?? 21,
    dataDir: read('DATA_DIR', folder) ?? envPaths('goat-n-goat', { suffix: '' }).data,
    postgresBin: read('POSTGRES_BIN', folder),
    trustProxy,
    botThreads:
      read('BOT_THREADS', wholeNumber(1, 64)) ?? Math.min(4, Math.ceil(availableParallelism() / 2)),
    rateLimit: read('RATE_LIMIT', onOrOff) ?? true,
    signUp: read('SIGN_UP', oneOf(SIGN_UP_RULES)) ?? 'open',
    logLevel: read('LOG_LEVEL', oneOf(LOG_LEVELS)) ?? 'info',
    metricsPort: read('METRICS_PORT', wholeNumber(1, 65535)),
    metricsHost: read('METRICS_HOST', hostName) ?? '127.0.0.1',
    publicUrl,
    smtpUrl,
    mailFrom:
      read('MAIL_FROM', sender) ?? (publicUrl && `goat-n-goat@${new URL(publicUrl).hostname}`),
    noticeAllowHosts: read('NOTICE_ALLOW_HOSTS', hostNames) ?? [],
  });
}

interface Format<T> {
  /** Completes the sentence "NAME must be …". */
  expected: string;
  parse(text: string): T | undefined;
}

const hostName: Format<string> = {
  expected: 'a host name or an IP address with no port, such as 0.0.0.0',
  parse(text) {
    const host = text.toLowerCase().replace(/^\[(.*)\]$/, '$1');
    return isIP(host) || /^[\w.-]+$/.test(host) ? host : undefined;
  },
};

const hostNames: Format<string[]> = {
  expected: 'host names or IP addresses with no ports, separated by commas',
  parse(text) {
    const hosts = text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map((each) => hostName.parse(each));
    return hosts.every((host) => host !== undefined) ? hosts : undefined;
  },
};

const siteUrl: Format<string> = {
  expected: 'a URL like https://goats.example.com, with no query and no password',
  parse: (text) =>
    /^https?:\/\/[^\s?#@]+$/i.test(text) && URL.canParse(text)
      ? new URL(text).href.replace(/\/+$/, '')
      : undefined,
};

const mailServerUrl: Format<string> = {
  expected: 'a URL like smtps://user:password@host:465, percent-encoded',
  parse: (text) =>
    /^smtps?:\/\/[^/?#]/i.test(text) && URL.canParse(text) ? new URL(text).href : undefined,
};

const sender: Format<string> = {
  expected: 'an address, alone or as in Goats <goats@example.com>',
  parse: (text) =>
    /^([^\s<>@]+@[^\s<>@]+|[^\r\n<>]*<[^\s<>@]+@[^\s<>@]+>)$/.test(text) ? text : undefined,
};

const postgresUrl: Format<string> = {
  expected: 'a URL like postgres://user:password@host:5432/database, percent-encoded',
  parse(text) {
    const url = text.replace(/^postgres(ql)?:/i, (scheme) => scheme.toLowerCase());
    // A URL for a Unix socket may name a user and no host, which only pg accepts.
    const parses = URL.canParse(url.replace('@/', '@localhost/'));
    return parses && /^postgres(ql)?:\/\//.test(url) ? url : undefined;
  },
};

const networks: Format<string[]> = {
  expected: 'IP addresses, ranges like 172.18.0.0/16, or loopback, separated by commas',
  parse(text) {
    const list = text
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean);
    const isRange = (each: string): boolean => ipaddr.isValidCIDR(each) && !each.endsWith('/0');
    return list.every((each) => each === 'loopback' || isIP(each) || isRange(each))
      ? list
      : undefined;
  },
};

const folder: Format<string> = {
  expected: 'a folder',
  // No shell expands the tilde in a service file.
  parse: (text) => resolve(text.replace(/^~(?=\/|$)/, homedir)),
};

const onOrOff: Format<boolean> = {
  expected: 'on or off',
  parse(text) {
    if (/^(on|true|yes|1)$/i.test(text)) return true;
    return /^(off|false|no|0)$/i.test(text) ? false : undefined;
  },
};

function wholeNumber(min: number, max: number): Format<number> {
  return {
    expected: `a whole number from ${min} to ${max}`,
    parse(text) {
      const value = Number(text);
      return /^\d+$/.test(text) && value >= min && value <= max ? value : undefined;
    },
  };
}

function oneOf<T extends string>(choices: readonly T[]): Format<T> {
  return {
    expected: `one of ${choices.join(', ')}`,
    parse: (text) => choices.find((choice) => choice === text.toLowerCase()),
  };
}
