import 'reflect-metadata';
import { randomBytes } from 'node:crypto';
import { SignUp } from '../accounts/accounts.dto.js';
import { CredentialsService } from '../accounts/credentials.service.js';
import { tidyName } from '../accounts/names.js';
import { SignUpService } from '../accounts/sign-up.service.js';
import { HostLogService } from '../moderation/log/host-log.service.js';
import { PeopleService } from '../moderation/people/people.service.js';
import { HostError } from '../platform/host-error.js';
import { validationPipe } from '../platform/http/validation.js';
import { Problem } from '../platform/problems/problem.js';
import type { Settings } from '../platform/settings.js';
import { PAGES } from '../platform/web/paths.js';
import { withApplication } from './with-application.js';

export async function addUser(settings: Settings, typedName: string): Promise<void> {
  const user = await checked({ name: typedName, password: newPassword() });
  await withApplication(settings, async (app) => {
    const userId = await app.get(SignUpService).add(user);
    await app.get(HostLogService).record(null, { action: 'add-user', userId });
  });
  console.log(`${user.name} has an account. The password is ${user.password}`);
}

export function resetPassword(settings: Settings, name: string): Promise<void> {
  return withApplication(settings, async (app) => {
    const user = await app.get(PeopleService).read(tidyName(name));
    const password = newPassword();
    await app.get(CredentialsService).replacePassword(user.id, password);
    await app.get(HostLogService).record(null, { action: 'reset-password', userId: user.id });
    console.log(`${user.name} is signed out everywhere. The new password is ${password}`);
  });
}

export function setSuspended(
  settings: Settings,
  name: string,
  suspended: boolean,
  reason?: string,
): Promise<void> {
  return withApplication(settings, async (app) => {
    const people = app.get(PeopleService);
    const user = await (suspended
      ? people.suspend(null, tidyName(name), reason ?? null)
      : people.unsuspend(null, tidyName(name)));
    console.log(`${user.name} is ${suspended ? 'suspended' : 'not suspended'}.`);
  });
}

export function setHost(settings: Settings, name: string, isHost: boolean): Promise<void> {
  return withApplication(settings, async (app) => {
    const user = await app.get(PeopleService).setHost(null, tidyName(name), isHost);
    console.log(
      isHost
        ? `${user.name} is a host. Their pages are at ${settings.publicUrl ?? ''}${PAGES.admin}`
        : `${user.name} is not a host.`,
    );
  });
}

/** Made here, since one given as an argument would stay in the shell's history. */
function newPassword(): string {
  return randomBytes(12).toString('hex');
}

async function checked(signUp: SignUp): Promise<SignUp> {
  try {
    return (await validationPipe().transform(signUp, { type: 'body', metatype: SignUp })) as SignUp;
  } catch (error) {
    throw error instanceof Problem ? new HostError(`The ${error.message}`) : error;
  }
}
