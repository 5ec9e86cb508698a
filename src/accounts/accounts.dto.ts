import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Flag, Text } from '../platform/http/fields.js';
import { PageQuery } from '../platform/http/pages.js';
import { Name, NameOrId, tidyName } from './names.js';
import { Password } from './passwords.js';

export function InviteCode(description: string): PropertyDecorator {
  const tidy = (code: string): string => code.trim().toLowerCase();
  return Text({ max: 100, optional: true, nullable: true, tidy, description });
}

function Device(): PropertyDecorator {
  const description =
    "A random secret that this device keeps. Once it has signed in, strangers' wrong passwords cannot lock it out.";
  return Text({ min: 16, max: 100, optional: true, description });
}

export class SignUp {
  @Name()
  name!: string;

  @Password()
  password!: string;

  @InviteCode(
    "The code of a host's invitation or of a private table, for a server whose sign-up is not open.",
  )
  invite?: string | null;

  @Device()
  device?: string;
}

export class SignIn {
  @Name()
  name!: string;

  // A password that is too short is simply a wrong one here.
  @Password(1) password!: string;

  @Device()
  device?: string;
}

export class AccountChange {
  @Name({ optional: true })
  name?: string;

  @Flag({ optional: true, description: 'Tells opponents that a program plays on this account.' })
  isBot?: boolean;
}

export class PasswordConfirmation {
  @Password(1)
  password!: string;
}

export class PasswordChange extends PasswordConfirmation {
  @Password()
  newPassword!: string;
}

@ApiSchema({ name: 'User' })
export class UserDto {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty({ example: 'ada' })
  name!: string;
}

@ApiSchema({ description: 'A user. Both fields are `null` once the account is deleted.' })
export class UserOrFormer {
  @ApiProperty({ type: String, format: 'uuid', nullable: true })
  id!: string | null;

  @ApiProperty({ type: String, nullable: true, example: 'ada' })
  name!: string | null;
}

export function showUserOrFormer(id: string, name: string | null): UserOrFormer {
  return { id: name === null ? null : id, name };
}

export class Account extends UserDto {
  @ApiProperty({ description: 'Whether a program plays on this account.' })
  isBot!: boolean;

  @ApiProperty()
  isHost!: boolean;

  @ApiProperty({ description: 'Whether a host has stopped me from chatting.' })
  muted!: boolean;
}

export class Session {
  @ApiProperty()
  user!: UserDto;

  @ApiProperty({ description: 'Send it as `Authorization: Bearer <token>`. It is shown once.' })
  token!: string;
}

export class ByNameOrId {
  @NameOrId({ description: "A user's name or id." })
  player!: string;
}

export class ByUser {
  @NameOrId()
  user!: string;
}

export class UsersQuery extends PageQuery {
  @Text({ max: 32, tidy: tidyName, example: 'ad', description: 'Any part of a name, in any case.' })
  name!: string;
}
