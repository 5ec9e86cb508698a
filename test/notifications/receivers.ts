import { httpReceiver } from '../support/http-receiver.js';
import { mailServer } from '../support/mail-server.js';

export const PUBLIC_URL = 'https://goats.example';

export { hurry, settled } from '../support/jobs.js';

export function useReceiver() {
  const receiver = httpReceiver();
  beforeAll(receiver.start);
  afterAll(receiver.stop);
  return receiver;
}

/** A mail server that names itself in `env`. Call it before `useSite`. */
export function useMailServer(env, gates?) {
  const server = mailServer(gates);
  beforeAll(async () => void (env.SMTP_URL = await server.start()));
  afterAll(server.stop);
  return server.mailsTo;
}
