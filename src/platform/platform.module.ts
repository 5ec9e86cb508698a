import { type DynamicModule, Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { DataSource } from 'typeorm';
import { connectionOptions, poolSizes } from './database/connection.js';
import { DatabaseWatch } from './database/database-watch.js';
import { Hints } from './database/hints.js';
import { PreparedDatabase } from './database/prepared-database.js';
import { StorageWatch } from './database/storage-watch.js';
import { servingOptions } from './database/timeouts.js';
import { HealthController } from './health.controller.js';
import { IdempotencyKey } from './idempotency/idempotency-key.entity.js';
import { IdempotencyRepository } from './idempotency/idempotency.repository.js';
import { IdempotencyService } from './idempotency/idempotency.service.js';
import { Job } from './jobs/job.entity.js';
import { JobsRepository } from './jobs/jobs.repository.js';
import { JobsService } from './jobs/jobs.service.js';
import { Log } from './log.js';
import { Metrics } from './metrics.js';
import { Scheduler } from './scheduler.js';
import { Settings } from './settings.js';
import { Threads } from './threads.js';
import { Admission } from './throttle/admission.js';
import { ThrottleCount } from './throttle/throttle-count.entity.js';
import { Throttle } from './throttle/throttle.js';
import { Time } from './time.js';

/** What a server takes from the world around it. */
export interface Surroundings {
  settings: Settings;
  databaseUrl: string;
  time: Time;
  log: Log;
  /** A command's statements may take as long as they need. */
  isCommand?: boolean;
}

const SERVICES = [
  Throttle,
  Admission,
  StorageWatch,
  Scheduler,
  JobsService,
  JobsRepository,
  Hints,
  IdempotencyService,
  DatabaseWatch,
  Metrics,
  Threads,
];

@Module({})
export class PlatformModule {
  static within({ settings, databaseUrl, time, log, isCommand }: Surroundings): DynamicModule {
    const { main, prepared } = poolSizes(settings.databaseConnections);
    const options = (isCommand ? connectionOptions : servingOptions)(databaseUrl, main);
    return {
      module: PlatformModule,
      global: true,
      imports: [
        TypeOrmModule.forRoot({ ...options, autoLoadEntities: true }),
        TypeOrmModule.forFeature([ThrottleCount, IdempotencyKey, Job]),
      ],
      controllers: [HealthController],
      providers: [
        { provide: Settings, useValue: settings },
        { provide: Time, useValue: time },
        { provide: Log, useValue: log },
        {
          provide: PreparedDatabase,
          inject: [DataSource],
          useFactory: ({ options }: DataSource) =>
            new PreparedDatabase(databaseUrl, prepared, options).initialize(),
        },
        IdempotencyRepository,
        ...SERVICES,
      ],
      exports: [PreparedDatabase, Settings, Time, Log, ...SERVICES],
    };
  }
}
