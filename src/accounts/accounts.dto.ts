import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Name } from './names.js';
import { Password } from './passwords.js';

export class SignUp {
  @Name()
  name!: string;

  @Password()
  password!: string;
}

export class SignIn {
  @Name()
  name!: string;

  // A password that is too short is simply a wrong one here.
  @Password(1)
  password!: string;
}

export class NameChange {
  @Name()
  name!: string;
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

export class Session {
  @ApiProperty()
  user!: UserDto;

  @ApiProperty({ description: 'Send it as `Authorization: Bearer <token>`. It is shown once.' })
  token!: string;
}
