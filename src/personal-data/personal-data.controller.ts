import { Body, Controller, Delete, Get, Ip, Param, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ByUser, PasswordConfirmation } from '../accounts/accounts.dto.js';
import { type Caller, Me } from '../accounts/caller.js';
import { WITH_MY_PASSWORD } from '../accounts/credentials.service.js';
import { FOR_HOSTS } from '../moderation/for-hosts.js';
import { Route } from '../platform/http/route.js';
import { DataExportService } from './data-export.service.js';
import { DeletionService } from './deletion.service.js';
import { PersonalData } from './personal-data.dto.js';

@Controller('v1')
export class PersonalDataController {
  constructor(
    private readonly dataExport: DataExportService,
    private readonly deletion: DeletionService,
  ) {}

  @Get('me/export')
  @ApiTags('Accounts')
  @Route('Download my data', {
    needs: ['read', 'account'],
    answer: PersonalData,
    download: true,
    problems: ['too-many-requests'],
  })
  exportMyData(@Me() me: Caller): Promise<StreamableFile> {
    return this.dataExport.download(me);
  }

  @Delete('me')
  @ApiTags('Accounts')
  @Route('Delete my account', {
    heavy: true,
    description: 'Leaves my open tables and resigns my games. It cannot be undone.',
    body: PasswordConfirmation,
    problems: [...WITH_MY_PASSWORD, 'last-host'],
  })
  deleteMyAccount(
    @Me() me: Caller,
    @Body() { password }: PasswordConfirmation,
    @Ip() address: string,
  ): Promise<void> {
    return this.deletion.delete(me, password, address);
  }

  @Delete('admin/users/:user')
  @ApiTags('Hosts')
  @Route("Delete a user's account", {
    ...FOR_HOSTS,
    heavy: true,
    description: 'It takes my own password, and cannot be undone.',
    body: PasswordConfirmation,
    problems: [...WITH_MY_PASSWORD, 'not-found', 'last-host'],
  })
  deleteUser(
    @Param() { user }: ByUser,
    @Me() me: Caller,
    @Body() { password }: PasswordConfirmation,
    @Ip() address: string,
  ): Promise<void> {
    return this.deletion.deleteAsHost(me, user, password, address);
  }
}
