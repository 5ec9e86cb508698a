import { SingleBar } from 'cli-progress';
import type { Report } from '../platform/report.js';

/** Faults go to standard output. The bar goes to standard error, and only if that is a terminal. */
export class TerminalReport implements Report {
  faults = 0;
  private readonly bar = new SingleBar({
    format: '{stage} {bar} {value}/{total}, {eta_formatted} left',
    clearOnComplete: true,
    // With wrapping left on, Ctrl-C leaves the terminal as it was.
    linewrap: true,
  });

  begin(stage: string, total: number): void {
    this.bar.stop();
    this.bar.start(total, 0, { stage });
  }

  advance(count: number): void {
    this.bar.increment(count);
  }

  fault(text: string): void {
    this.faults++;
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
    console.log(text);
  }

  end(): void {
    this.bar.stop();
  }
}
