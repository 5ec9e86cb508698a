import 'reflect-metadata';
import { randomBytes } from 'node:crypto';
import { SignUp } from '../accounts/accounts.dto.js';
import { AccountsService } from '../accounts/accounts.service.js';
import { CredentialsService } from '../accounts/credentials.service.js';
import { tidyName } from '../accounts/names.js';
import { SignUpService } from '../accounts/sign-up.service.js';
import { UsersRepository } from '../accounts/users.repository.js';
import { HostError } from '../platform/host-error.js';
import { validationPipe } from '../platform/http/validation.js';
import { Problem } from '../platform/problems/problem.js';
import type { Settings } from '../platform/settings.js';
import { withApplication } from './with-application.js';

export async function addUser(settings: Settings, typedName: string): Promise<void> {
  const user = await checked({ name: typedName, password: newPassword() });
  await withApplication(settings, (app) => app.get(SignUpService).add(user));
  console.log(`${user.name} has an account. The password is ${user.password}`);
}

export function resetPassword(settings: Settings, name: string): Promise<void> {
  return withApplication(settings, async (app) => {
    const user = await app.get(AccountsService).require(tidyName(name));
    const password = newPassword();
    await app.get(CredentialsService).replacePassword(user.id, password);
    console.log(`${user.name} is signed out everywhere. The new password is ${password}`);
  });
}

export function setSuspended(settings: Settings, name: string, suspended: boolean): Promise<void> {
  return withApplication(settings, async (app) => {
    const user = await app.get(AccountsService).require(tidyName(name));
    await app.get(UsersRepository).update(user.id, { suspended });
    console.log(`${user.name} is ${suspended ? 'suspended' : 'not suspended'}.`);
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
