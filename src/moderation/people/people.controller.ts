import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ByUser } from '../../accounts/accounts.dto.js';
import { type Caller, Me } from '../../accounts/caller.js';
import { type Page, PageOf } from '../../platform/http/pages.js';
import { Route } from '../../platform/http/route.js';
import { FOR_HOSTS } from '../for-hosts.js';
import { Grounds, NewName, PeopleQuery, Person } from './people.dto.js';
import { PeopleService } from './people.service.js';

const ON_A_PERSON = { ...FOR_HOSTS, answer: Person, problems: ['not-found'] } as const;
const WITH_GROUNDS = { body: Grounds, bodyIsOptional: true } as const;

@ApiTags('Hosts')
@Controller('v1/admin/users')
export class PeopleController {
  constructor(private readonly people: PeopleService) {}

  @Get()
  @Route('List or search the accounts, by name', {
    ...FOR_HOSTS,
    heavy: true,
    answer: PageOf('Person', Person),
  })
  listPeople(@Query() query: PeopleQuery): Promise<Page<Person>> {
    return this.people.list(query);
  }

  @Get(':user')
  @Route('Read an account', ON_A_PERSON)
  getPerson(@Param() { user }: ByUser): Promise<Person> {
    return this.people.read(user);
  }

  @Patch(':user')
  @Route('Rename a user', { ...ON_A_PERSON, body: NewName, problems: ['not-found', 'name-taken'] })
  renameUser(
    @Param() { user }: ByUser,
    @Me() me: Caller,
    @Body() { name }: NewName,
  ): Promise<Person> {
    return this.people.rename(me, user, name);
  }

  @Post(':user/suspend')
  @Route('Suspend a user', {
    ...ON_A_PERSON,
    ...WITH_GROUNDS,
    description:
      'They cannot sign in, leave their open tables, and are on no public list. Their opponents may remove them.',
    problems: ['not-found', 'last-host'],
  })
  suspendUser(
    @Param() { user }: ByUser,
    @Me() me: Caller,
    @Body() { reason }: Grounds,
  ): Promise<Person> {
    return this.people.suspend(me, user, reason ?? null);
  }

  @Post(':user/unsuspend')
  @Route('Let a suspended user back in', ON_A_PERSON)
  unsuspendUser(@Param() { user }: ByUser, @Me() me: Caller): Promise<Person> {
    return this.people.unsuspend(me, user);
  }

  @Post(':user/mute')
  @Route('Mute a user', {
    ...ON_A_PERSON,
    ...WITH_GROUNDS,
    description: 'They can play, but cannot chat, change their name or name a tournament.',
  })
  muteUser(
    @Param() { user }: ByUser,
    @Me() me: Caller,
    @Body() { reason }: Grounds,
  ): Promise<Person> {
    return this.people.setMuted(me, user, true, reason);
  }

  @Post(':user/unmute')
  @Route('Let a muted user write again', ON_A_PERSON)
  unmuteUser(@Param() { user }: ByUser, @Me() me: Caller): Promise<Person> {
    return this.people.setMuted(me, user, false);
  }

  @Post(':user/demote')
  @Route("Take a host's role away", {
    ...ON_A_PERSON,
    description: 'Only the command `promote` gives it.',
    problems: ['not-found', 'last-host'],
  })
  demoteHost(@Param() { user }: ByUser, @Me() me: Caller): Promise<Person> {
    return this.people.setHost(me, user, false);
  }
}
