import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../../accounts/caller.js';
import { ById, type Page, PageOf, PageQuery } from '../../platform/http/pages.js';
import { Route } from '../../platform/http/route.js';
import { type Attempt, ThisAttempt } from '../../platform/idempotency/attempt.js';
import {
  CreatedWebhook,
  DeliveryDto,
  NewWebhook,
  WebhookChange,
  WebhookDto,
} from './webhooks.dto.js';
import { WebhooksService } from './webhooks.service.js';

@ApiTags('Notices')
@Controller('v1/me/webhooks')
export class WebhooksController {
  constructor(private readonly webhooks: WebhooksService) {}

  @Post()
  @Route('Add a webhook', {
    description: 'Webhooks that share a URL make one call for a notice, signed by each.',
    idempotent: true,
    body: NewWebhook,
    answer: CreatedWebhook,
    status: 201,
    problems: ['quota-reached', 'not-found'],
  })
  addWebhook(
    @Me() me: Caller,
    @Body() body: NewWebhook,
    @ThisAttempt() attempt: Attempt,
  ): Promise<CreatedWebhook> {
    return this.webhooks.add(me, body, attempt);
  }

  @Get()
  @Route('List my webhooks', { answer: PageOf('Webhook', WebhookDto) })
  listWebhooks(@Me() me: Caller, @Query() query: PageQuery): Promise<Page<WebhookDto>> {
    return this.webhooks.list(me, query);
  }

  @Patch(':id')
  @Route("Choose a webhook's kinds, or switch it on or off", {
    body: WebhookChange,
    answer: WebhookDto,
    problems: ['not-found'],
  })
  changeWebhook(
    @Me() me: Caller,
    @Param() { id }: ById,
    @Body() body: WebhookChange,
  ): Promise<WebhookDto> {
    return this.webhooks.change(me, id, body);
  }

  @Delete(':id')
  @Route('Remove a webhook', { problems: ['not-found'] })
  removeWebhook(@Me() me: Caller, @Param() { id }: ById): Promise<void> {
    return this.webhooks.remove(me, id);
  }

  @Post(':id/test')
  @Route('Send a test call', {
    description: 'It is tried once, even if the webhook is off. The delivery list has the outcome.',
    answer: DeliveryDto,
    status: 201,
    problems: ['not-found', 'too-many-requests'],
  })
  testWebhook(@Me() me: Caller, @Param() { id }: ById): Promise<DeliveryDto> {
    return this.webhooks.test(me, id);
  }

  @Get(':id/deliveries')
  @Route("List a webhook's deliveries, newest first", {
    answer: PageOf('Delivery', DeliveryDto),
    problems: ['not-found'],
  })
  listDeliveries(
    @Me() me: Caller,
    @Param() { id }: ById,
    @Query() query: PageQuery,
  ): Promise<Page<DeliveryDto>> {
    return this.webhooks.listDeliveries(me, id, query);
  }
}
