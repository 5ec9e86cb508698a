import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../../accounts/caller.js';
import { ById, type Page, PageOf } from '../../platform/http/pages.js';
import { Route } from '../../platform/http/route.js';
import { type Attempt, ThisAttempt } from '../../platform/idempotency/attempt.js';
import { FOR_HOSTS } from '../for-hosts.js';
import { ByMessageId, NewReport, ReportDto, ReportsQuery, SentReport } from './reports.dto.js';
import { ReportsService } from './reports.service.js';

@Controller('v1')
export class ReportsController {
  constructor(private readonly reports: ReportsService) {}

  @Post('reports')
  @ApiTags('Site')
  @Route('Report a user to the hosts', {
    needs: ['play'],
    description: 'Nobody is told who sent it.',
    idempotent: true,
    body: NewReport,
    answer: SentReport,
    status: 201,
    problems: ['not-found'],
  })
  sendReport(
    @Me() me: Caller,
    @Body() body: NewReport,
    @ThisAttempt() attempt: Attempt,
  ): Promise<SentReport> {
    return this.reports.send(me, body, attempt);
  }

  @Get('admin/reports')
  @ApiTags('Hosts')
  @Route('List the reports that wait, newest first', {
    ...FOR_HOSTS,
    answer: PageOf('Report', ReportDto),
  })
  listReports(@Query() query: ReportsQuery): Promise<Page<ReportDto>> {
    return this.reports.list(query);
  }

  @Post('admin/reports/:id/resolve')
  @ApiTags('Hosts')
  @Route('Take a report off the queue', { ...FOR_HOSTS, problems: ['not-found'] })
  resolveReport(@Param() { id }: ById, @Me() me: Caller): Promise<void> {
    return this.reports.resolve(me, id);
  }

  @Delete('admin/messages/:messageId')
  @ApiTags('Hosts')
  @Route('Remove a message that a report shows', { ...FOR_HOSTS, problems: ['not-found'] })
  removeMessage(@Param() { messageId }: ByMessageId, @Me() me: Caller): Promise<void> {
    return this.reports.removeMessage(me, messageId);
  }
}
