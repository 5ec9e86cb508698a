import { Controller, Delete, Get, Param, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Page, PageOf, PageQuery } from '../platform/http/pages.js';
import { Route } from '../platform/http/route.js';
import { ByUser, UserDto } from './accounts.dto.js';
import { BlocksService } from './blocks.service.js';
import { type Caller, Me } from './caller.js';

@ApiTags('Invitations')
@Controller('v1/me/blocks')
export class BlocksController {
  constructor(private readonly blocks: BlocksService) {}

  @Get()
  @Route('List the users that I have blocked', { answer: PageOf('User', UserDto) })
  listBlocks(@Me() me: Caller, @Query() query: PageQuery): Promise<Page<UserDto>> {
    return this.blocks.list(me, query);
  }

  @Get(':user')
  @Route('Check whether I have blocked a user', { answer: UserDto, problems: ['not-found'] })
  getBlock(@Param() { user }: ByUser, @Me() me: Caller): Promise<UserDto> {
    return this.blocks.read(me, user);
  }

  @Put(':user')
  @Route('Block a user', {
    description:
      "Their invitations and chat no longer reach me, and we do not sit down at one table. They lose their seat at my open tables, and I leave anyone else's where we both sit.",
    problems: ['not-found'],
  })
  blockUser(@Param() { user }: ByUser, @Me() me: Caller): Promise<void> {
    return this.blocks.block(me, user);
  }

  @Delete(':user')
  @Route('Unblock a user', { problems: ['not-found'] })
  unblockUser(@Param() { user }: ByUser, @Me() me: Caller): Promise<void> {
    return this.blocks.unblock(me, user);
  }
}
