/** The only reader of the machine's clocks, so that a test can let weeks pass. */
export class Time {
  now(): Date {
    return new Date();
  }

  /** Milliseconds from some fixed moment. Setting the wall clock does not change them. */
  elapsed(): number {
    return Math.round(performance.now());
  }
}
