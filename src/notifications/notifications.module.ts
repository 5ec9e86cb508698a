import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsModule } from '../accounts/accounts.module.js';
import { GamesModule } from '../games/index.js';
import { Channel } from './channels/channel.entity.js';
import { ChannelsController } from './channels/channels.controller.js';
import { ChannelsRepository } from './channels/channels.repository.js';
import { ChannelsService } from './channels/channels.service.js';
import { GuardedHttp } from './channels/guarded-http.js';
import { DeliveriesRepository } from './delivery/deliveries.repository.js';
import { DeliveriesService } from './delivery/deliveries.service.js';
import { Delivery } from './delivery/delivery.entity.js';
import { SendingService } from './delivery/sending.service.js';
import { AddressesService } from './mail/addresses.service.js';
import { ConfirmationsService } from './mail/confirmations.service.js';
import { MailLink } from './mail/mail-link.entity.js';
import { MailLinksRepository } from './mail/mail-links.repository.js';
import { MailLinksService } from './mail/mail-links.service.js';
import { MailSender } from './mail/mail-sender.js';
import { MailController } from './mail/mail.controller.js';
import { OneClickController } from './mail/one-click.controller.js';
import { PasswordResetsService } from './mail/password-resets.service.js';
import { Smtp } from './mail/smtp.js';
import { NoticesService } from './notices/notices.service.js';
import { WordingService } from './notices/wording.service.js';
import { NotificationDataService } from './notification-data.service.js';
import { PushKeys } from './push/push-keys.entity.js';
import { PushKeysRepository } from './push/push-keys.repository.js';
import { PushSender } from './push/push-sender.js';
import { PushSubscriptionsService } from './push/push-subscriptions.service.js';
import { PushController } from './push/push.controller.js';
import { Vapid } from './push/vapid.js';
import { WebhookSender } from './webhooks/webhook-sender.js';
import { WebhooksController } from './webhooks/webhooks.controller.js';
import { WebhooksService } from './webhooks/webhooks.service.js';

/** A notice's way: a job from the game's commit, a delivery for each channel, and that one's sender. */
@Module({
  imports: [
    TypeOrmModule.forFeature([Channel, Delivery, MailLink, PushKeys]),
    AccountsModule,
    GamesModule,
  ],
  controllers: [
    ChannelsController,
    MailController,
    OneClickController,
    PushController,
    WebhooksController,
  ],
  providers: [
    ChannelsService,
    ChannelsRepository,
    NoticesService,
    SendingService,
    DeliveriesService,
    DeliveriesRepository,
    WordingService,
    GuardedHttp,
    MailLinksRepository,
    PushKeysRepository,
    AddressesService,
    ConfirmationsService,
    PasswordResetsService,
    MailLinksService,
    MailSender,
    Smtp,
    PushSubscriptionsService,
    PushSender,
    Vapid,
    WebhooksService,
    WebhookSender,
    NotificationDataService,
  ],
  exports: [
    WordingService,
    ChannelsRepository,
    DeliveriesRepository,
    Smtp,
    NotificationDataService,
  ],
})
export class NotificationsModule {}
