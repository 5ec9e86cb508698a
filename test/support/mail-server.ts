import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/**
 * An SMTP server on loopback. `gates` maps an address to a function that may delay its mail, or
 * refuse it by throwing. `options` are those of smtp-server.
 */
export function mailServer(gates = new Map(), options = {}) {
  const mails = [];
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo({ address }, _, done) {
      Promise.resolve()
        .then(gates.get(address))
        .then(() => done(), done);
    },
    async onData(stream, { envelope, secure, hostNameAppearsAs: greeting }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      mails.push({ ...(await simpleParser(stream)), recipients, secure, greeting });
      done();
    },
    ...options,
  });
  // A client that refuses the certificate hangs up in mid-handshake.
  server.on('error', () => null);
  return {
    /** Answers with its URL. */
    async start() {
      await once(server.listen(0, '127.0.0.1'), 'listening');
      return `smtp://127.0.0.1:${server.server.address().port}`;
    },
    stop: () => new Promise((closed) => server.close(closed)),
    mailsTo: (address) => mails.filter(({ recipients }) => recipients.includes(address)),
  };
}
