import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../../accounts/caller.js';
import { ById, type Page, PageOf, PageQuery } from '../../platform/http/pages.js';
import { Route } from '../../platform/http/route.js';
import { KindsChoice } from '../channels/channels.dto.js';
import { PushSubscriptionsService } from './push-subscriptions.service.js';
import { NewPushSubscription, PushSubscriptionDto } from './push.dto.js';

@ApiTags('Notices')
@Controller('v1/me/push-subscriptions')
export class PushController {
  constructor(private readonly subscriptions: PushSubscriptionsService) {}

  @Post()
  @Route('Subscribe a browser to Web Push', {
    description:
      'It ends if the token that posts it is revoked. The same endpoint again renews it.',
    body: NewPushSubscription,
    answer: PushSubscriptionDto,
    status: 201,
    problems: ['not-found'],
  })
  addPushSubscription(
    @Me() me: Caller,
    @Body() body: NewPushSubscription,
  ): Promise<PushSubscriptionDto> {
    return this.subscriptions.add(me, body);
  }

  @Get()
  @Route('List my push subscriptions', { answer: PageOf('PushSubscription', PushSubscriptionDto) })
  listPushSubscriptions(
    @Me() me: Caller,
    @Query() query: PageQuery,
  ): Promise<Page<PushSubscriptionDto>> {
    return this.subscriptions.list(me, query);
  }

  @Patch(':id')
  @Route("Choose a browser's kinds of notice", {
    body: KindsChoice,
    answer: PushSubscriptionDto,
    problems: ['not-found'],
  })
  choosePushKinds(
    @Me() me: Caller,
    @Param() { id }: ById,
    @Body() body: KindsChoice,
  ): Promise<PushSubscriptionDto> {
    return this.subscriptions.choose(me, id, body);
  }

  @Delete(':id')
  @Route('Remove a push subscription', { problems: ['not-found'] })
  removePushSubscription(@Me() me: Caller, @Param() { id }: ById): Promise<void> {
    return this.subscriptions.remove(me, id);
  }
}
