import { type DestinationStream, type Logger, pino } from 'pino';

export class Log {
  private readonly logger: Logger;

  constructor(level: string, destination?: DestinationStream) {
    this.logger = pino(
      {
        level,
        serializers: { err: withoutData },
        timestamp: pino.stdTimeFunctions.isoTime,
        formatters: { level: (label) => ({ level: label }) },
      },
      destination,
    );
  }

  get showsDebug(): boolean {
    return this.logger.isLevelEnabled('debug');
  }

  debug(message: string, about: object): void {
    this.logger.debug(about, message);
  }

  warn(message: string, about: object = {}): void {
    this.logger.warn(about, message);
  }

  error(message: string, error: unknown, about?: object): void {
    this.logger.error({ ...about, err: error }, message);
  }
}

/** A failed query carries its parameters and the row, which may be a deck or a password hash. */
function withoutData(error: NodeJS.ErrnoException): object {
  return { type: error.name, code: error.code, stack: error.stack };
}
