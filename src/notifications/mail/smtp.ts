import { isIP } from 'node:net';
import { domainToASCII } from 'node:url';
import { Injectable } from '@nestjs/common';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { Log } from '../../platform/log.js';
import { Settings } from '../../platform/settings.js';
import { DROPPED, type Outcome, unanswered } from '../delivery/outcome.js';

/**
 * The statuses that blame the recipient's address (RFC 3463). The reply code cannot tell: a 550 is
 * also how a server says that it does not relay for us.
 */
const BAD_RECIPIENT = ['5.1.1', '5.1.2', '5.1.3', '5.1.6', '5.1.10', '5.2.1', '5.6.7'];

interface SmtpError extends Error {
  command?: string;
  response?: string;
}

@Injectable()
export class Smtp {
  constructor(
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  /** `id` is the same on a retry, so that a mailbox can drop a second copy. */
  async send(
    id: string,
    address: string,
    mail: SendMailOptions,
    signal: AbortSignal,
  ): Promise<Outcome> {
    const { smtpUrl, mailFrom, publicUrl } = this.settings;
    if (smtpUrl === null || mailFrom === null || publicUrl === null) return DROPPED;
    const name = domainOf(publicUrl, mailFrom);
    try {
      await createTransport({ url: smtpUrl, name, requireTLS: requiresTls(smtpUrl) }).sendMail({
        ...mail,
        messageId: `<${id}@${name}>`,
        from: mailFrom,
        // As an object, so that it is never parsed as a list.
        to: { name: '', address },
        signal,
      });
      return { result: 'sent', answer: 'accepted' };
    } catch (error) {
      const outcome = refusalIn(error as SmtpError) ?? unanswered(error, signal);
      if ('answer' in outcome) this.report(outcome.answer, error as SmtpError);
      return outcome;
    }
  }

  /** Only the host can mend mail. The server's own words stay out: they may quote the address. */
  private report(answer: string, { command, response, message }: SmtpError): void {
    const reason = command === 'CONN' && !response ? message : undefined;
    this.log.error('A mail was not sent.', new Error(answer), { answer, reason });
  }
}

function refusalIn({ command = 'CONN', response = '' }: SmtpError): Outcome | undefined {
  const [, code, status = ''] =
    /^(\d{3})(?:[ -]([45]\.\d{1,3}\.\d{1,3})\b(?!\.))?/.exec(response) ?? [];
  if (!code) return;
  const answer = `${command} ${code} ${status}`.trim();
  return { result: blamesRecipient(answer) ? 'gone' : 'failed', answer };
}

export function blamesRecipient(answer: string): boolean {
  return answer.startsWith('RCPT TO') && BAD_RECIPIENT.includes(answer.split(' ').at(-1) ?? '');
}

/** Without this, anyone on the way could strip STARTTLS from the greeting and read the password. */
function requiresTls(smtpUrl: string): boolean {
  const { username, password, searchParams } = new URL(smtpUrl);
  return Boolean(username || password) && searchParams.get('requireTLS') !== 'false';
}

/** Relays refuse a greeting, and spam filters a Message-ID, that holds no full domain name. */
function domainOf(publicUrl: string, mailFrom: string): string {
  const names = [new URL(publicUrl).hostname, domainToASCII(mailFrom.replace(/^.*@|>$/g, ''))];
  return names.find((name) => name.includes('.') && !isIP(name)) ?? 'goat-n-goat.invalid';
}
