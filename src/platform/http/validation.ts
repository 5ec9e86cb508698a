import {
  type CanActivate,
  type ExecutionContext,
  type ValidationError,
  ValidationPipe,
} from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { type FieldError, Problem } from '../problems/problem.js';

const MOST_ERRORS = 20;
const UNKNOWN = 'is not a known field';

export function validationPipe(): ValidationPipe {
  return new ValidationPipe({
    transform: true,
    whitelist: true,
    forbidNonWhitelisted: true,
    stopAtFirstError: true,
    exceptionFactory: (errors) =>
      errors.some(({ constraints }) => constraints?.['isUuid'])
        ? new Problem('not-found', 'Nothing has that id.')
        : Problem.invalid(...fieldErrors(errors, '').slice(0, MOST_ERRORS)),
  });
}

function fieldErrors(errors: ValidationError[], path: string): FieldError[] {
  return errors.flatMap(({ property, constraints = {}, children = [] }) => {
    const field = path + property;
    const message = constraints['whitelistValidation'] ? UNKNOWN : Object.values(constraints)[0];
    return message ? [{ field, message }] : fieldErrors(children, `${field}.`);
  });
}

/** A route that reads no body refuses unknown fields like any other. */
export const noBody: CanActivate = {
  canActivate(context: ExecutionContext): boolean {
    const [field] = Object.keys(context.switchToHttp().getRequest<FastifyRequest>().body ?? {});
    if (field !== undefined) throw Problem.invalid({ field, message: UNKNOWN });
    return true;
  },
};
