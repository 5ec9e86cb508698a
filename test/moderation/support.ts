import { PeopleService } from '../../src/moderation/people/people.service.js';
import { ok } from '../support/api.js';
import { signUp } from '../support/play.js';

export async function signUpHost(site, name?) {
  const host = await signUp(site, name);
  await site.app().get(PeopleService).setHost(null, host.id, true);
  return host;
}

export const hostLog = async (host) => (await ok(host.get('/v1/admin/log'))).items;
