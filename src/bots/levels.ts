export const BOT_LEVELS = ['easy'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];
