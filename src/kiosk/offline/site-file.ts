/** What the service worker knows of each file of its own version of the site. */
export interface SiteFile {
  /** From the site's folder. */
  readonly url: string;
  /** A hash of its bytes. A file that keeps its hash is not downloaded again. */
  readonly revision: string;
  /** The hash that the browser checks. A page has none, since some hosts add to a page as they send it. */
  readonly integrity?: string;
  /** A page is checked by the scripts and styles that it names, whose names hold their hashes. */
  readonly names?: readonly string[];
}

export const WORKER_FILE = 'service-worker.js';
/** The page's word to a version that waits. */
export const TAKE_OVER = 'take over';
