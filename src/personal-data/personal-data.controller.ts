import { Body, Controller, Delete, Get, Ip, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PasswordConfirmation } from '../accounts/accounts.dto.js';
import { type Caller, Me } from '../accounts/caller.js';
import { WITH_MY_PASSWORD } from '../accounts/credentials.service.js';
import { Route } from '../platform/http/route.js';
import { DataExportService } from './data-export.service.js';
import { DeletionService } from './deletion.service.js';
import { PersonalData } from './personal-data.dto.js';

@ApiTags('Accounts')
@Controller('v1/me')
export class PersonalDataController {
  constructor(
    private readonly dataExport: DataExportService,
    private readonly deletion: DeletionService,
  ) {}

  @Get('export')
  @Route('Download my data', {
    needs: ['read', 'account'],
    answer: PersonalData,
    download: true,
    problems: ['too-many-requests'],
  })
  exportMyData(@Me() me: Caller): Promise<StreamableFile> {
    return this.dataExport.download(me);
  }

  @Delete()
  @Route('Delete my account', {
    heavy: true,
    description: 'Leaves my open tables and resigns my games. It cannot be undone.',
    body: PasswordConfirmation,
    problems: WITH_MY_PASSWORD,
  })
  deleteMyAccount(
    @Me() me: Caller,
    @Body() { password }: PasswordConfirmation,
    @Ip() address: string,
  ): Promise<void> {
    return this.deletion.delete(me, password, address);
  }
}
