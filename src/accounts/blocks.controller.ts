import { Controller, Delete, Get, Param, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Page, PageOf, PageQuery } from '../platform/http/pages.js';
import { Route } from '../platform/http/route.js';
import { UserDto } from './accounts.dto.js';
import { BlocksService } from './blocks.service.js';
import { type Caller, Me } from './caller.js';
import { NameOrId } from './names.js';

class ByUser {
  @NameOrId()
  user!: string;
}

@ApiTags('Invitations')
@Controller('v1/me/blocks')
export class BlocksController {
  constructor(private readonly blocks: BlocksService) {}

  @Get()
  @Route('List the users that I have blocked', { answer: PageOf('User', UserDto) })
  listBlocks(@Me() me: Caller, @Query() query: PageQuery): Promise<Page<UserDto>> {
    return this.blocks.list(me, query);
  }

  @Put(':user')
  @Route('Block a user', {
    description: 'Their invitations no longer reach me, and they cannot join tables that I open.',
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
