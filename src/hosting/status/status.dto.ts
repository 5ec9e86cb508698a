import { ApiProperty } from '@nestjs/swagger';

class DeliveryFailure {
  @ApiProperty({ example: 'RCPT TO 554 5.7.1', description: 'What the last attempt got.' })
  answer!: string;

  @ApiProperty({ type: 'integer' })
  count!: number;
}

export class OverdueWork {
  @ApiProperty({ example: 'bot-search' })
  kind!: string;

  @ApiProperty({ type: 'integer' })
  count!: number;
}

export class SiteStatus {
  @ApiProperty({ description: 'Whether `SMTP_URL` is set.' })
  sendsMail!: boolean;

  @ApiProperty({
    type: [DeliveryFailure],
    description: 'Mails of the last three days that have not got through.',
  })
  mailFailures!: DeliveryFailure[];

  @ApiProperty({ type: [DeliveryFailure], description: 'The same for pushes.' })
  pushFailures!: DeliveryFailure[];

  @ApiProperty({
    type: String,
    format: 'date-time',
    nullable: true,
    description: 'By `goat-n-goat backup`, or the daily one.',
  })
  lastBackupAt!: string | null;

  @ApiProperty({ type: 'integer' })
  databaseBytes!: number;

  @ApiProperty({
    type: 'integer',
    nullable: true,
    description: "On the embedded database's disk. `null` for any other database.",
  })
  freeBytes!: number | null;

  @ApiProperty({ description: 'False while the database refuses moves, as on a full disk.' })
  storesMoves!: boolean;

  @ApiProperty({
    type: [OverdueWork],
    description: 'Background work that has waited for over a minute, or keeps failing.',
  })
  overdue!: OverdueWork[];

  @ApiProperty({ type: String, nullable: true })
  publicUrl!: string | null;

  @ApiProperty({
    description: 'Whether this request came through a proxy that `TRUST_PROXY` does not name.',
  })
  untrustedProxy!: boolean;

  @ApiProperty()
  clocksPaused!: boolean;
}

export class TestMailOutcome {
  @ApiProperty({ description: 'Whether the mail server took it.' })
  sent!: boolean;

  @ApiProperty({ example: 'accepted' })
  answer!: string;
}
