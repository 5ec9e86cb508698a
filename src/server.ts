import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AppModule } from './app.module.js';
import { serveDocs } from './openapi/document.js';
import { migrate } from './platform/database/migrate.js';
import { HostError } from './platform/host-error.js';
import { createHttpApp } from './platform/http/http-app.js';
import { Log } from './platform/log.js';
import { Metrics } from './platform/metrics.js';
import { Scheduler } from './platform/scheduler.js';
import type { Settings } from './platform/settings.js';
import { Time } from './platform/time.js';
import { servePages } from './platform/web/serve-pages.js';

export interface RunningServer {
  url: string;
  app: NestFastifyApplication;
  /** Lets requests finish first. */
  close(): Promise<void>;
}

export async function startServer(
  settings: Settings,
  databaseUrl: string,
  time = new Time(),
  log = new Log(settings.logLevel),
): Promise<RunningServer> {
  await migrate(databaseUrl);
  const app = await createHttpApp(AppModule.within({ settings, databaseUrl, time, log }), settings);
  serveDocs(app);
  await servePages(app.getHttpAdapter().getInstance());
  await app.init();
  const { host, port, metricsHost, metricsPort } = settings;
  try {
    await app.listen(port, host).catch(cannotListen('', host, port));
    if (metricsPort !== null) {
      const metrics = app.get(Metrics).listen(metricsPort, metricsHost);
      await metrics.catch(cannotListen('METRICS_', metricsHost, metricsPort));
    }
  } catch (error) {
    await app.close();
    throw error;
  }
  // Only now: a heartbeat says that this server can take a move.
  app.get(Scheduler).start();
  return { url: await app.getUrl(), app, close: () => app.close() };
}

function cannotListen(prefix: string, host: string, port: number): (error: unknown) => never {
  return (error) => {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new HostError(
      code === 'EADDRINUSE'
        ? `Port ${port} on ${host} is taken. Set ${prefix}PORT to a free one.`
        : `Cannot listen on ${prefix}HOST ${host}, ${prefix}PORT ${port}: ${message}`,
    );
  };
}
