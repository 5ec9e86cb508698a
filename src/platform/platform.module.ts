import { type DynamicModule, Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { Chores } from './chores.js';
import { connectionOptions } from './database/connection.js';
import { HealthController } from './health.controller.js';
import { Log } from './log.js';
import { Settings } from './settings.js';
import { Throttle } from './throttle/throttle.js';
import { ThrottleCount } from './throttle/throttle-count.entity.js';
import { Time } from './time.js';

/** What a server takes from the world around it. */
export interface Surroundings {
  settings: Settings;
  databaseUrl: string;
  time: Time;
  log: Log;
}

@Module({})
export class PlatformModule {
  static within({ settings, databaseUrl, time, log }: Surroundings): DynamicModule {
    return {
      module: PlatformModule,
      global: true,
      imports: [
        TypeOrmModule.forRoot({ ...connectionOptions(databaseUrl), autoLoadEntities: true }),
        TypeOrmModule.forFeature([ThrottleCount]),
      ],
      controllers: [HealthController],
      providers: [
        { provide: Settings, useValue: settings },
        { provide: Time, useValue: time },
        { provide: Log, useValue: log },
        Throttle,
        Chores,
      ],
      exports: [Settings, Time, Log, Throttle, Chores],
    };
  }
}
