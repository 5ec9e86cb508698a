import { applyDecorators, HttpCode, SetMetadata, type Type, UseGuards } from '@nestjs/common';
import { ApiBody, ApiExtraModels, ApiOperation, ApiResponse, getSchemaPath } from '@nestjs/swagger';
import { PROBLEM_STATUS, type ProblemCode } from '../problems/codes.js';
import { PROBLEM_MEDIA_TYPE, ProblemDocument } from '../problems/problem.js';
import { noBody } from './validation.js';

export const ROUTE = Symbol('route');

export interface RouteOptions {
  description?: string;
  /** Serves callers without a token too. A route that is not marked needs one. */
  open?: boolean;
  body?: Type;
  bodyIsOptional?: boolean;
  /** Without an answer the status is 204. */
  answer?: Type;
  status?: 200 | 201;
  problems?: readonly ProblemCode[];
}

const ON_ANY_ROUTE: ProblemCode[] = [
  'invalid-request',
  'unauthenticated',
  'unavailable',
  'newer-format',
];
const WITH_A_BODY: ProblemCode[] = ['body-too-large', 'unsupported-media-type'];

/** Says who may call a route and what it answers: once, for the guard and the document alike. */
export function Route(summary: string, options: RouteOptions): MethodDecorator {
  const { description, open, body, bodyIsOptional, answer, problems = [] } = options;
  const status = options.status ?? (answer ? 200 : 204);
  const security: Record<string, string[]>[] = [{ bearer: [] }, ...(open ? [{}] : [])];
  return applyDecorators(
    SetMetadata(ROUTE, options),
    HttpCode(status),
    body ? ApiBody({ type: body, required: !bodyIsOptional }) : UseGuards(noBody),
    ApiOperation({ summary, description, security }),
    ApiResponse({ status, type: answer, description: 'Done.' }),
    ApiExtraModels(ProblemDocument),
    ...problemResponses([...ON_ANY_ROUTE, ...(body ? WITH_A_BODY : []), ...problems]),
  );
}

function problemResponses(codes: ProblemCode[]): MethodDecorator[] {
  const schema = { $ref: getSchemaPath(ProblemDocument) };
  return [...new Set(codes.map((code) => PROBLEM_STATUS[code]))].map((status) => {
    const listed = codes.filter((code) => PROBLEM_STATUS[code] === status);
    return ApiResponse({
      status,
      description: listed.map((code) => `\`${code}\``).join(', '),
      content: { [PROBLEM_MEDIA_TYPE]: { schema } },
    });
  });
}
