import { Controller, Get } from '@nestjs/common';
import { ApiProperty, ApiTags } from '@nestjs/swagger';
import { DatabaseWatch } from './database/database-watch.js';
import { StorageWatch } from './database/storage-watch.js';
import { Route } from './http/route.js';
import { databaseAway } from './problems/problem.filter.js';

class Health {
  @ApiProperty({ enum: ['live', 'ready'], enumName: 'HealthStatus' })
  status!: 'live' | 'ready';
}

const FOR_ANYONE = { open: true, unmetered: true, needs: [] };

@ApiTags('Health')
@Controller('health')
export class HealthController {
  constructor(
    private readonly watch: DatabaseWatch,
    private readonly storage: StorageWatch,
  ) {}

  @Get('live')
  @Route('Check that the process answers', {
    ...FOR_ANYONE,
    answer: Health,
    description: 'It succeeds while the database is away, which a restart would not mend.',
  })
  getLiveness(): Health {
    return { status: 'live' };
  }

  @Get('ready')
  @Route('Check that the server can serve games', { ...FOR_ANYONE, answer: Health })
  async getReadiness(): Promise<Health> {
    if (this.watch.isSilent || this.storage.isFailing) throw databaseAway();
    await this.watch.ping();
    return { status: 'ready' };
  }
}
