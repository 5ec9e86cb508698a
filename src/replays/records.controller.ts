import { Body, Controller, Get, Post, type StreamableFile } from '@nestjs/common';
import { ApiExcludeEndpoint, ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../accounts/caller.js';
import { GameDto, RecordDto } from '../games/index.js';
import { Route } from '../platform/http/route.js';
import { type Attempt, ThisAttempt } from '../platform/idempotency/attempt.js';
import { ImportsService } from './imports.service.js';
import { MyRecordsService } from './my-records.service.js';
import { recordSchema } from './record-schema.js';

@ApiTags('Replays')
@Controller()
export class RecordsController {
  constructor(
    private readonly imports: ImportsService,
    private readonly myRecords: MyRecordsService,
  ) {}

  @Post('v1/records')
  @Route('Import a finished game', {
    heavy: true,
    description:
      'It is checked move by move, and is private to me. `/record.schema.json` describes a record.',
    needs: ['play'],
    idempotent: true,
    body: RecordDto,
    answer: GameDto,
    status: 201,
    problems: ['invalid-record', 'later-record-format'],
  })
  importRecord(
    @Me() me: Caller,
    @Body() body: unknown,
    @ThisAttempt() attempt: Attempt,
  ): Promise<GameDto> {
    return this.imports.import(me, body, attempt);
  }

  @Get('v1/me/records')
  @Route('Download all my finished games, oldest first', {
    needs: ['read'],
    answer: RecordDto,
    download: true,
    lines: true,
  })
  exportMyRecords(@Me() me: Caller): Promise<StreamableFile> {
    return this.myRecords.download(me);
  }

  @Get('record.schema.json')
  @Route('Read the JSON Schema of a record', { open: true, needs: [], status: 200 })
  @ApiExcludeEndpoint()
  getRecordSchema(): object {
    return recordSchema();
  }
}
