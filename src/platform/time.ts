/** The only reader of the wall clock, so that a test can let weeks pass. */
export class Time {
  now(): Date {
    return new Date();
  }
}
