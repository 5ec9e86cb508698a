import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Route } from '../../platform/http/route.js';
import { Settings } from '../../platform/settings.js';
import { Vapid } from '../push/vapid.js';
import { ChannelOffer } from './channels.dto.js';

@ApiTags('Notices')
@Controller('v1')
export class ChannelsController {
  constructor(
    private readonly settings: Settings,
    private readonly vapid: Vapid,
  ) {}

  @Get('channels')
  @Route('Learn how this server can reach me', { open: true, needs: [], answer: ChannelOffer })
  async getChannelOffer(): Promise<ChannelOffer> {
    return { mail: this.settings.smtpUrl !== null, pushKey: (await this.vapid.keys()).publicKey };
  }
}
