import type {
  ContentObject,
  OperationObject,
  ParameterObject,
  ReferenceObject,
  ResponseObject,
} from '@nestjs/swagger';
import { PROBLEM_CODES } from '../platform/http/route.js';
import type { ProblemCode } from '../platform/problems/codes.js';
import { RATE_HEADERS } from '../platform/throttle/admission.js';
import type { Components } from './components.js';
import type { Examples } from './examples/examples.js';
import { problemResponses } from './problems.js';
import { inCurrentDialect } from './schemas.js';

/** An operation as `@Route` leaves it. */
export type RouteOperation = OperationObject & { [PROBLEM_CODES]: ProblemCode[] };

const ON_ANY_ROUTE: ProblemCode[] = ['request-timeout', 'headers-too-large', 'internal-error'];
/** A body is read before it is known to be unwanted. */
const UNLESS_GET: ProblemCode[] = ['body-too-large', 'unsupported-media-type'];

/** Adds what follows from the server's conventions, so that no route has to repeat it. */
export function completeOperation(
  method: string,
  operation: RouteOperation,
  components: Components,
  examples: Examples,
): RouteOperation {
  const { operationId = '', description, requestBody } = operation;
  const illustrated = <Part extends object>(part: Part): Part =>
    'content' in part
      ? {
          ...part,
          content: withExamples(part.content as ContentObject, operationId, components, examples),
        }
      : part;

  const codes = [
    ...operation[PROBLEM_CODES],
    ...ON_ANY_ROUTE,
    ...(method === 'get' ? [] : UNLESS_GET),
  ].sort();
  const answers = Object.entries(operation.responses).map(
    ([status, answer]) =>
      [status, answer && withRateHeaders(illustrated(answer), codes, components)] as const,
  );
  const completed = {
    ...operation,
    description: [description, whoMayCall(operation)].filter(Boolean).join('\n\n'),
    parameters: operation.parameters?.map((parameter) =>
      'schema' in parameter && parameter.schema
        ? { ...parameter, schema: inCurrentDialect(parameter.schema) }
        : parameter,
    ),
    requestBody: requestBody && illustrated(requestBody),
    responses: { ...Object.fromEntries(answers), ...problemResponses(codes, components) },
    [PROBLEM_CODES]: codes,
  };
  return method === 'get' ? withEtag(completed, components) : completed;
}

function withRateHeaders(
  answer: ResponseObject | ReferenceObject,
  codes: ProblemCode[],
  components: Components,
): ResponseObject | ReferenceObject {
  if ('$ref' in answer || !codes.includes('too-many-requests')) return answer;
  const headers = Object.entries(RATE_HEADERS).map(
    ([name, description]) =>
      [
        name,
        components.add('headers', name, { description, schema: { type: 'integer' } }),
      ] as const,
  );
  return { ...answer, headers: { ...answer.headers, ...Object.fromEntries(headers) } };
}

/** `security` says the same, but Swagger UI shows scopes only for OAuth. */
function whoMayCall({ security = [] }: OperationObject): string {
  const scopes = (security[0]?.['bearer'] ?? []).map((scope) => `\`${scope}\``);
  const token =
    scopes.length === 0
      ? 'any token'
      : `a token with the ${scopes.join(' and ')} scope${scopes.length > 1 ? 's' : ''}`;
  const isOpen = security.some((way) => Object.keys(way).length === 0);
  return isOpen ? `Takes ${token}, or none.` : `Needs ${token}.`;
}

function withExamples(
  content: ContentObject,
  operationId: string,
  components: Components,
  examples: Examples,
): ContentObject {
  return Object.fromEntries(
    Object.entries(content).map(([type, media]) => {
      const schema = (media.schema as Partial<ReferenceObject>).$ref?.replace(/.*\//, '') ?? type;
      const found = examples(schema, operationId);
      if (!found) return [type, media];
      const { name, value } = found;
      return [
        type,
        {
          ...media,
          examples: { [name]: components.add('examples', name.replace('/', '-'), { value }) },
        },
      ];
    }),
  );
}

const IF_NONE_MATCH: ParameterObject = {
  name: 'If-None-Match',
  in: 'header',
  description: 'The `ETag` of each answer that you already have, or `*`.',
  schema: { type: 'string' },
};

function withEtag(operation: RouteOperation, components: Components): RouteOperation {
  const answer = operation.responses[200] as ResponseObject;
  // Streams and downloads are sent before their whole body is known.
  if (!answer.content?.['application/json'] || answer.headers?.['Content-Disposition'])
    return operation;
  const headers = {
    ETag: components.add('headers', 'ETag', {
      description: 'Covers the whole body, as this caller sees it.',
      schema: { type: 'string' },
    }),
  };
  return {
    ...operation,
    parameters: [
      ...(operation.parameters ?? []),
      components.add('parameters', 'IfNoneMatch', IF_NONE_MATCH),
    ],
    responses: {
      ...operation.responses,
      200: { ...answer, headers: { ...answer.headers, ...headers } },
      304: components.add('responses', 'NotModified', {
        description: 'Nothing has changed.',
        headers,
      }),
    },
  };
}
