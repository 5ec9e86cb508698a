import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../../accounts/caller.js';
import { type Page, PageOf, PageQuery } from '../../platform/http/pages.js';
import { Route } from '../../platform/http/route.js';
import { FOR_HOSTS } from '../for-hosts.js';
import { ActionOnMe, LogEntry } from './host-log.dto.js';
import { HostLogService } from './host-log.service.js';

@Controller('v1')
export class HostLogController {
  constructor(private readonly log: HostLogService) {}

  @Get('admin/log')
  @ApiTags('Hosts')
  @Route('List what the hosts have done, newest first', {
    ...FOR_HOSTS,
    answer: PageOf('LogEntry', LogEntry),
  })
  listHostLog(@Query() query: PageQuery): Promise<Page<LogEntry>> {
    return this.log.list(query);
  }

  @Get('me/host-actions')
  @ApiTags('Accounts')
  @Route('List what hosts have done to my account, newest first', {
    answer: PageOf('ActionOnMe', ActionOnMe),
  })
  listActionsOnMe(@Me() me: Caller, @Query() query: PageQuery): Promise<Page<ActionOnMe>> {
    return this.log.doneTo(me.id, query);
  }
}
