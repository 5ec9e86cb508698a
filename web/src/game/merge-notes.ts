/** My notes, followed by each line that another device has added since we both had `base`. */
export function mergeNotes(base: string, mine: string, theirs: string): string {
  const known = base.split('\n');
  // A line that begins one of mine is an earlier save of my own, whose answer was lost.
  const isMine = (line: string): boolean => mine.split('\n').some((own) => own.startsWith(line));
  const added = theirs.split('\n').filter((line) => !known.includes(line) && !isMine(line));
  return [...(mine ? [mine] : []), ...added].join('\n');
}
