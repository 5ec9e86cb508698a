// `npm run openapi`: writes the document that a server would serve, with no database.
import { writeFile } from 'node:fs/promises';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { AppModule } from '../app.module.js';
import { Log } from '../platform/log.js';
import { readSettings } from '../platform/settings.js';
import { Time } from '../platform/time.js';
import { describeApi } from './document.js';

const settings = readSettings({});
const log = new Log(settings.logLevel);
const root = AppModule.within({ settings, databaseUrl: '', time: new Time(), log });
// A preview finds the routes but builds no provider, so nothing connects.
const app = await NestFactory.create(root, new FastifyAdapter(), {
  preview: true,
  logger: ['error'],
});
await writeFile('openapi.json', `${JSON.stringify(describeApi(app), null, 2)}\n`);
