import { Controller, Get } from '@nestjs/common';
import { ApiProperty, ApiTags } from '@nestjs/swagger';
import { DataSource } from 'typeorm';
import { Route } from './http/route.js';

class Health {
  @ApiProperty({ enum: ['ready'] })
  status!: 'ready';
}

@ApiTags('Health')
@Controller('health')
export class HealthController {
  constructor(private readonly database: DataSource) {}

  @Get('ready')
  @Route('Check that the server can serve games', {
    open: true,
    unmetered: true,
    needs: [],
    answer: Health,
  })
  async getReadiness(): Promise<Health> {
    await this.database.query('SELECT 1');
    return { status: 'ready' };
  }
}
