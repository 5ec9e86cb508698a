import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import type { FastifyInstance } from 'fastify';
import { APP_SCOPES } from '../platform/http/scopes.js';
import { UNIONS } from '../platform/http/unions.js';
import { VERSION } from '../platform/package.js';
import { ProblemDocument } from '../platform/problems/problem.js';
import { PAGES } from '../platform/web/paths.js';
import { Components, sorted } from './components.js';
import { makeExamples } from './examples/examples.js';
import { INTRODUCTION, TAGS } from './introduction.js';
import { completeOperation, type RouteOperation } from './operations.js';
import { namedSchema } from './schemas.js';
import { describeWebhooks, WEBHOOK_SHAPES } from './webhooks.js';

/** What the routes say of themselves, completed with what they all have in common. */
export function describeApi(app: INestApplication): OpenAPIObject {
  const document = SwaggerModule.createDocument(app, head(), {
    operationIdFactory: (_, method) => method,
    autoTagControllers: false,
    extraModels: [
      ProblemDocument,
      ...Object.values(WEBHOOK_SHAPES),
      ...[...UNIONS.values()].flatMap(({ members }) => members),
    ],
  });
  const components = new Components();
  const examples = makeExamples();
  const paths = mapSorted(document.paths, (_, operations) =>
    mapSorted(operations as Record<string, RouteOperation>, (method, operation) =>
      completeOperation(method, operation, components, examples),
    ),
  );
  const webhooks = describeWebhooks(components);
  const unions = Object.fromEntries([...UNIONS].map(([name, { schema }]) => [name, schema]));
  const { openapi, info, servers, tags } = document;
  return {
    openapi,
    info,
    servers,
    tags,
    paths,
    webhooks,
    components: {
      securitySchemes: document.components?.securitySchemes,
      schemas: mapSorted({ ...document.components?.schemas, ...unions }, namedSchema),
      ...sorted(components.byKind),
    },
  };
}

export function serveDocs(app: INestApplication): void {
  SwaggerModule.setup('docs', app, () => describeApi(app), {
    raw: ['json'],
    jsonDocumentUrl: 'openapi.json',
    customSiteTitle: 'goat-n-goat API',
    // Swagger UI would otherwise send the document's address to its makers' validator.
    swaggerOptions: {
      validatorUrl: null,
      initOAuth: {
        clientId: 'Swagger UI',
        scopes: [...APP_SCOPES],
        usePkceWithAuthorizationCodeGrant: true,
      },
    },
  });
  // Swagger UI looks for this page beside `/docs`, and Nest serves it below.
  (app.getHttpAdapter().getInstance() as FastifyInstance).get(
    '/oauth2-redirect.html',
    ({ url }, reply) => reply.redirect(`docs${url}`),
  );
}

function head(): Omit<OpenAPIObject, 'paths'> {
  const built = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .addServer('/', 'The server that serves this document.')
    .addBearerAuth({
      type: 'http',
      scheme: 'bearer',
      bearerFormat: 'opaque',
      description: 'From `signUp` or `signIn`, with every scope, or from `createToken`, with some.',
    })
    .addOAuth2(
      {
        type: 'oauth2',
        description:
          "With PKCE (S256), and no registration: `client_id` is the app's name, and there is no secret. `/.well-known/oauth-authorization-server` has the rest.",
        flows: {
          authorizationCode: {
            authorizationUrl: PAGES.consent,
            tokenUrl: '/oauth/token',
            scopes: { read: 'See my games.', play: 'Play and chat for me.' },
          },
        },
      },
      'oauth',
    )
    .addApiKey(
      {
        type: 'apiKey',
        in: 'query',
        name: 'ticket',
        description: 'From `createStreamTicket`. It opens streams for one minute.',
      },
      'ticket',
    )
    .build();
  const license = { name: 'MIT', identifier: 'MIT' };
  return {
    ...built,
    info: { title: 'goat-n-goat', version: VERSION, description: INTRODUCTION, license },
    tags: Object.entries(TAGS).map(([name, description]) => ({ name, description })),
  };
}

function mapSorted<From, To>(
  byName: Record<string, From>,
  change: (name: string, value: From) => To,
): Record<string, To> {
  return sorted(
    Object.fromEntries(Object.entries(byName).map(([name, value]) => [name, change(name, value)])),
  );
}
