import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { isEmail } from 'class-validator';
import { PasswordConfirmation } from '../../accounts/accounts.dto.js';
import { Password } from '../../accounts/passwords.js';
import { choices, Satisfies, Text } from '../../platform/http/fields.js';
import { type Channel, kindsOf } from '../channels/channel.entity.js';
import { KindsChoice } from '../channels/channels.dto.js';

function Address(): PropertyDecorator {
  return Text(
    { max: 254, example: 'ada@example.com', tidy: (text) => text.trim().toLowerCase() },
    // A quoted local part is legal, but may hold line breaks and further addresses.
    Satisfies(
      (text) => isEmail(text) && !/["\s\p{C}]/u.test(text),
      'must be one mail address, like ada@example.com',
    ),
  );
}

export class NewAddress extends PasswordConfirmation {
  @Address()
  address!: string;
}

export class ResetRequest {
  @Address()
  address!: string;
}

export class MailToken {
  @Text({ max: 100, description: 'What follows the last `#` or `/` of the link.' })
  token!: string;
}

export class Reset extends MailToken {
  @Password()
  password!: string;
}

const CONFIRMATIONS = [
  'sending',
  'sent',
  'delayed',
  'refused',
  'too-many',
  'not-sent',
  'expired',
] as const;
export type Confirmation = (typeof CONFIRMATIONS)[number];

@ApiSchema({ name: 'Address' })
export class AddressDto extends KindsChoice {
  @ApiProperty({ example: 'ada@example.com', description: 'The one that was set last.' })
  address!: string;

  @ApiProperty({ description: 'Until it is, it gets no notices and cannot reset the password.' })
  verified!: boolean;

  @ApiProperty({
    type: String,
    nullable: true,
    description:
      'Where notices and resets go: `address` once it is verified, and until then the verified one before it.',
  })
  inUse!: string | null;

  @ApiProperty({ ...choices('Confirmation', CONFIRMATIONS), nullable: true })
  confirmation!: Confirmation | null;
}

export function showAddress(
  latest: Channel,
  inUse: Channel | undefined,
  confirmation: Confirmation | null,
): AddressDto {
  return {
    address: latest.target,
    verified: latest.active,
    kinds: kindsOf(inUse ?? latest),
    inUse: inUse?.target ?? null,
    confirmation,
  };
}
