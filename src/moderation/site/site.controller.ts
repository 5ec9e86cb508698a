import { Body, Controller, Delete, Get, Param, Patch, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../../accounts/caller.js';
import { Flag } from '../../platform/http/fields.js';
import { ById } from '../../platform/http/pages.js';
import { Route } from '../../platform/http/route.js';
import { FOR_HOSTS } from '../for-hosts.js';
import { Site, SiteChange } from './site.dto.js';
import { SiteService } from './site.service.js';

class ClocksChange {
  @Flag({ description: 'Moves are still taken while the clocks are paused.' })
  paused!: boolean;
}

@Controller('v1')
export class SiteController {
  constructor(private readonly site: SiteService) {}

  @Get('site')
  @ApiTags('Site')
  @Route("Read the site's name and announcement", { open: true, needs: [], answer: Site })
  getSite(): Promise<Site> {
    return this.site.read();
  }

  @Patch('admin/site')
  @ApiTags('Hosts')
  @Route("Change the site's name or announcement", { ...FOR_HOSTS, body: SiteChange, answer: Site })
  changeSite(@Me() me: Caller, @Body() body: SiteChange): Promise<Site> {
    return this.site.change(me, body);
  }

  @Put('admin/clocks')
  @ApiTags('Hosts')
  @Route('Pause or resume every clock', { ...FOR_HOSTS, body: ClocksChange })
  pauseClocks(@Me() me: Caller, @Body() { paused }: ClocksChange): Promise<void> {
    return this.site.pauseClocks(me, paused);
  }

  @Delete('admin/tournaments/:id')
  @ApiTags('Hosts')
  @Route('Remove a tournament', {
    ...FOR_HOSTS,
    description:
      'It is cancelled and made private, and its name, description and chat are erased. Its games stay.',
    problems: ['not-found'],
  })
  removeTournament(@Param() { id }: ById, @Me() me: Caller): Promise<void> {
    return this.site.removeTournament(me, id);
  }
}
