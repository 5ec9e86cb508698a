import { ApiProperty } from '@nestjs/swagger';
import { DAY } from '../games/index.js';
import { WholeNumber } from '../platform/http/fields.js';

export const VACATION_DAYS = 30;

export class MoreTime {
  @WholeNumber({ min: 1, max: 30 * DAY, example: DAY })
  seconds!: number;
}

export class NewVacation {
  @WholeNumber({ min: 1, max: VACATION_DAYS, example: 7, description: 'Counted from now.' })
  days!: number;
}

export class Vacation {
  @ApiProperty({ type: String, format: 'date-time', nullable: true })
  awayUntil!: string | null;

  @ApiProperty({ type: 'integer', description: "Of this calendar year's allowance." })
  secondsLeft!: number;

  @ApiProperty({ type: 'integer', description: 'The most days that I can book now.' })
  daysLeft!: number;
}
