/** What the page leaves in the cache storage for the worker, which cannot read `localStorage`. */
export interface SavedSubscription {
  id: string;
  token: string;
  pushKey: string;
}
