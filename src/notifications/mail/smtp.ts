import { connect } from 'node:net';
import { Injectable } from '@nestjs/common';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { Log } from '../../platform/log.js';
import { Settings } from '../../platform/settings.js';
import { DROPPED, type Outcome, unanswered } from '../delivery/outcome.js';

@Injectable()
export class Smtp {
  constructor(
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  async send(address: string, mail: SendMailOptions, signal: AbortSignal): Promise<Outcome> {
    const { smtpUrl, mailFrom } = this.settings;
    if (smtpUrl === null || mailFrom === null) return DROPPED;
    const transport = createTransport({
      url: smtpUrl,
      // Our own socket, since nodemailer takes no signal and a shutdown must not wait for it.
      getSocket({ host, port, secure }, ready) {
        const connection = connect({ host, port: Number(port) || (secure ? 465 : 587), signal });
        connection.once('error', ready).once('connect', () => {
          connection.off('error', ready);
          ready(null, { connection });
        });
      },
    });
    try {
      // As an object, so that it is never parsed as a list.
      await transport.sendMail({ ...mail, from: mailFrom, to: { name: '', address } });
      return { result: 'sent', answer: 'accepted' };
    } catch (error) {
      const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
      if (command === 'RCPT TO' && responseCode >= 500) {
        return this.logged({ result: 'gone', answer: `SMTP ${responseCode}` });
      }
      return this.logged(unanswered(error, signal));
    }
  }

  /** Only the host can mend mail. The server's own words stay out: they may quote the address. */
  private logged(outcome: Outcome): Outcome {
    if ('answer' in outcome) this.log.error('A mail was not sent.', new Error(outcome.answer));
    return outcome;
  }
}
