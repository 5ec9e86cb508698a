import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { VERSION } from '../version.js';
import { UNIONS } from './unions.js';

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
  return document;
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
