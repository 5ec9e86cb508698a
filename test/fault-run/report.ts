const MOST_SHOWN = 40;

/** What a run did, and the promises that it saw broken. */
export class Report {
  breaches = 0;
  /** After Ctrl-C, what breaks is the cleanup's doing, and the run has no verdict. */
  isInterrupted = false;
  private readonly counts = new Map<string, number>();

  /** `what` is "heading: name", and counts are printed under their headings. */
  count(what: string, more = 1): void {
    this.counts.set(what, (this.counts.get(what) ?? 0) + more);
  }

  /** Printed at once, so that it stands beside the fault that caused it. */
  breach(what: string): void {
    if (this.isInterrupted) return;
    if (++this.breaches <= MOST_SHOWN) this.say(`BREACH: ${what}`);
  }

  say(text: string): void {
    console.log(`${process.uptime().toFixed(0).padStart(4)} s  ${text}`);
  }

  print(): void {
    let heading;
    for (const [what, count] of [...this.counts].sort(([a], [b]) => a.localeCompare(b))) {
      const [under, name] = what.split(': ');
      if (under !== heading) console.log(`\n${(heading = under) ?? ''}`);
      console.log(`${count.toLocaleString('en').padStart(9)}  ${name ?? ''}`);
    }
    console.log(`\nBreaches: ${this.breaches}`);
  }
}
