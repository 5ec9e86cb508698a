/** Where a long run tells of its progress and its findings, so that it need remember neither. */
export interface Report {
  begin(stage: string, total: number): void;
  advance(count: number): void;
  fault(text: string): void;
}
