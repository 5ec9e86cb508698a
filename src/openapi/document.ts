import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { VERSION } from '../platform/version.js';
import { UNIONS } from '../platform/http/unions.js';

export function describeApi(app: INestApplication): OpenAPIObject {
  const head = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('goat-n-goat')
    .setDescription("Play the card game Goat 'n' Goat by post.")
    .setVersion(VERSION)
    .addServer('/')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'opaque' })
    .addApiKey({ type: 'apiKey', in: 'query', name: 'ticket' }, 'ticket')
    .build();
  const document = SwaggerModule.createDocument(app, head, {
    operationIdFactory: (_, method) => method,
    extraModels: [...UNIONS.values()].flatMap(({ members }) => members),
  });
  const schemas = document.components?.schemas ?? {};
  for (const [name, { schema }] of UNIONS) schemas[name] = schema;
  return {
    ...document,
    paths: sorted(document.paths),
    components: { ...document.components, schemas: sorted(schemas) },
  };
}

/** So that moving code about leaves openapi.json as it was. Fields keep their declared order. */
function sorted<Value>(byName: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(byName).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function serveDocs(app: INestApplication): void {
  SwaggerModule.setup('docs', app, () => describeApi(app), {
    raw: ['json'],
    jsonDocumentUrl: 'openapi.json',
    customSiteTitle: 'goat-n-goat API',
    // Swagger UI would otherwise send the document's address to its makers' validator.
    swaggerOptions: { validatorUrl: null },
  });
}
