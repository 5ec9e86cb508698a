import { STATUS_CODES } from 'node:http';
import { ApiProperty, ApiPropertyOptional, ApiSchema } from '@nestjs/swagger';
import { PROBLEM_STATUS, type ProblemCode } from './codes.js';

export const PROBLEM_MEDIA_TYPE = 'application/problem+json';

export class FieldError {
  @ApiProperty({ example: 'claim.color' })
  field!: string;

  @ApiProperty({ example: 'must be one of red, blue, green' })
  message!: string;
}

@ApiSchema({ name: 'Problem', description: 'An error, as RFC 9457 lays it out.' })
export class ProblemDocument {
  @ApiProperty({ example: 'about:blank' })
  type!: string;

  @ApiProperty({ example: 'Unprocessable Entity' })
  title!: string;

  @ApiProperty({ type: 'integer', example: 422 })
  status!: number;

  @ApiProperty({ enum: Object.keys(PROBLEM_STATUS), enumName: 'ProblemCode' })
  code!: ProblemCode;

  @ApiProperty({ example: 'The blue 3 takes 4 blue goats; you have 3.' })
  detail!: string;

  @ApiPropertyOptional({ type: [FieldError], description: 'With `invalid-request`.' })
  errors?: FieldError[];
}

/** A request that cannot be met, with a sentence that the caller can act on. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    detail: string,
    readonly extras: { errors?: FieldError[]; retryAfter?: number } = {},
  ) {
    super(detail);
  }

  static invalid(...errors: FieldError[]): Problem {
    const detail = errors.map(({ field, message }) => `${field} ${message}.`).join(' ');
    return new Problem('invalid-request', detail, { errors });
  }

  toDocument(): ProblemDocument {
    const status = PROBLEM_STATUS[this.code];
    return {
      type: 'about:blank',
      title: STATUS_CODES[status] ?? 'Error',
      status,
      code: this.code,
      detail: this.message,
      errors: this.extras.errors,
    };
  }
}
