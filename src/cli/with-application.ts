import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { AppModule } from '../app.module.js';
import { migrate } from '../platform/database/migrate.js';
import { HostError } from '../platform/host-error.js';
import { Log } from '../platform/log.js';
import { Problem } from '../platform/problems/problem.js';
import type { Settings } from '../platform/settings.js';
import { Time } from '../platform/time.js';
import { withDatabase } from './with-database.js';

/** The server's own services, with nothing listening. It works whether or not a server is running. */
export function withApplication<T>(
  settings: Settings,
  work: (app: INestApplicationContext) => Promise<T>,
): Promise<T> {
  return withDatabase(settings, async (databaseUrl) => {
    await migrate(databaseUrl);
    const surroundings = {
      settings,
      databaseUrl,
      time: new Time(),
      log: new Log('silent'),
      isCommand: true,
    };
    const app = await NestFactory.createApplicationContext(AppModule.within(surroundings), {
      logger: false,
      abortOnError: false,
    });
    try {
      return await work(app);
    } catch (error) {
      throw error instanceof Problem ? new HostError(error.message) : error;
    } finally {
      await app.close();
    }
  });
}
